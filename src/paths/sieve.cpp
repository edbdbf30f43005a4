#include "paths/sieve.hpp"

#include "paths/encoded.hpp"
#include "paths/evidence.hpp"
#include "text/utf8.hpp"

namespace hush::sieve {
namespace {

// Each state is named after what it reads.
enum class State : std::uint8_t {
  dropped = sieve::dropped,
  passed = sieve::passed,
  anchor = start,
  after_percent,
  first_after,
  second_of_home,
  second_of_user,
  second_of_either,
  second_after_dot,
  second_of_name,
  second_of_no_name,
  after_two_slashes,
  before_name,
  before_no_name,
  word,
  before_dash,
  colon,
  scheme_s,
  scheme_p,
  scheme_second_t,
  scheme_first_t,
  scheme_h,
  before_scheme,
  count,
};

// Detector::root_at takes these for a root whatever comes before them: /home/mei/, /mei/ and /../
struct Openings {
  std::string_view home;
  std::string user;
};

State read_first_after(char c, const Openings& openings) noexcept {
  const bool is_home = openings.home.starts_with(c);
  const bool is_user = openings.user.starts_with(c);
  if (c == '@' || !is_ascii(c) || ((is_home || is_user) && !is_alnum(c))) return State::passed;
  if (is_home) return is_user ? State::second_of_either : State::second_of_home;
  if (is_user) return State::second_of_user;
  if (c == '.') return State::second_after_dot;
  if (c == '/') return State::after_two_slashes;
  return starts_no_name(c) ? State::second_of_no_name : State::second_of_name;
}

State read_second_after(State state, char c, const Openings& openings) noexcept {
  const auto is_second_of = [c](std::string_view name) {
    return c == char_at(name, 1) || !is_ascii(char_at(name, 1));
  };
  const bool may_be_root = state == State::second_after_dot
                               ? c == '.'
                               : (state != State::second_of_user && is_second_of(openings.home)) ||
                                     (state != State::second_of_home && is_second_of(openings.user));
  return may_be_root ? State::passed : State::before_name;
}

// Reads http: or https: from its end.
State read_scheme(State state, char c) noexcept {
  constexpr std::string_view backwards = ":sptth";
  if (state == State::scheme_s && c == 'p') return State::scheme_second_t;
  const auto position = static_cast<std::size_t>(state) - static_cast<std::size_t>(State::colon);
  return c == backwards[position] ? static_cast<State>(static_cast<int>(state) + 1) : State::passed;
}

State read_before(State state, char c) noexcept {
  switch (state) {
    case State::before_scheme:
      return is_alnum(c) ? State::passed : State::dropped;
    case State::before_no_name:
      if (c == ' ' || c == '`' || c == '\n') return State::dropped;
      [[fallthrough]];
    case State::before_name:
      if (c == '/') return State::colon;
      return is_alnum(c) ? State::word : State::passed;
    case State::word:
    case State::before_dash:
      if (name_chars(c)) return c == '-' ? State::before_dash : State::word;
      return may_lead_root(c) || state == State::before_dash ? State::passed : State::dropped;
    default:
      return read_scheme(state, c);
  }
}

// Drops only what follows_plain_word, recognize_double_slash or is_ruled_out would.
State step(State state, char c, const Openings& openings) noexcept {
  switch (state) {
    case State::anchor:
      if (c == '%') return State::after_percent;
      return c == '/' ? State::first_after : State::passed;
    case State::after_percent:
      return separator_code_leads.contains(c) ? State::passed : State::dropped;
    case State::first_after:
      return read_first_after(c, openings);
    case State::second_of_name:
      return State::before_name;
    case State::second_of_no_name:
      return State::before_no_name;
    case State::after_two_slashes:
      return c == '/' ? State::passed : State::colon;
    default:
      return state >= State::before_name ? read_before(state, c) : read_second_after(state, c, openings);
  }
}

}  // namespace

std::vector<std::uint8_t> table_for(const Surroundings& surroundings) {
  const bool has_home = !surroundings.home.empty();
  const Openings openings{slice(surroundings.home, 1), has_home ? surroundings.user + '/' : ""};
  std::vector<std::uint8_t> table(static_cast<std::size_t>(State::count) * columns);
  for (std::size_t cell = 0; cell < table.size(); ++cell) {
    const auto state = static_cast<State>(cell / columns);
    table[cell] = static_cast<std::uint8_t>(
        state < State::anchor ? state : step(state, static_cast<char>(cell % columns), openings));
  }
  return table;
}

}  // namespace hush::sieve
