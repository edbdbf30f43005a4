// The bridge to hush::Anonymizer. Text comes in through one reused buffer and matches go out as flat
// integers, because embind's own string conversion costs more than detection. UTF-8 offsets become UTF-16
// offsets here and nowhere else.
#include <emscripten/bind.h>

#include <cstdint>
#include <memory>

#include "anonymizer.hpp"
#include "paths/sieve.hpp"
#include "text/utf8.hpp"

namespace {

using emscripten::val;

std::unique_ptr<char[]> text_buffer;
std::vector<std::uint32_t> match_buffer;  // the count, then start, end and entry of each match

std::uintptr_t resize_text_buffer(std::size_t size) {
  text_buffer.reset();
  text_buffer = std::make_unique_for_overwrite<char[]>(size);
  return reinterpret_cast<std::uintptr_t>(text_buffer.get());
}

std::string_view buffered(std::size_t size) { return {text_buffer.get(), size}; }

// Returns the index in HEAPU32 of the count.
std::uintptr_t publish(std::string_view text, std::size_t units, const std::vector<hush::Match>& matches) {
  match_buffer.resize(1 + 3 * matches.size());
  std::uint32_t* out = match_buffer.data();
  *out++ = matches.size();
  std::size_t byte = 0;
  std::size_t unit = 0;
  const auto to_units = [&](std::size_t offset) {
    if (units == text.size()) return offset;  // all ASCII
    unit += hush::utf16_length(hush::slice(text, byte, offset));
    byte = offset;
    return unit;
  };
  for (const auto& [span, entry] : matches) {
    *out++ = to_units(span.start);
    *out++ = to_units(span.end);
    *out++ = entry;
  }
  return reinterpret_cast<std::uintptr_t>(match_buffer.data()) / sizeof(std::uint32_t);
}

std::string fold_name(std::string_view name, bool ignore_case) {
  const auto composed = val(std::string(name)).call<val>("normalize");
  return (ignore_case ? composed.call<val>("toLowerCase") : composed).as<std::string>();
}

class AnonymizerBridge {
 public:
  // Returns the reason if a setting is bad, else an empty string.
  [[clang::minsize]] std::string configure(std::string cwd, std::string home, bool hide_workspace_paths,
                                           bool hide_system_paths, const val& exclude_patterns,
                                           const val& keep_folders, const std::string& format) {
    auto created =
        hush::Anonymizer::create({std::move(cwd), std::move(home), hide_workspace_paths, hide_system_paths,
                                  emscripten::vecFromJSArray<std::string>(exclude_patterns),
                                  emscripten::vecFromJSArray<std::string>(keep_folders), fold_name},
                                 format);
    if (!created) return created.error();
    anonymizer_.emplace(*std::move(created));
    return {};
  }

  // Applies to the next call of anonymize.
  void choose(std::size_t size, bool hide) {
    (hide ? choices_.hide : choices_.keep).emplace_back(buffered(size));
  }

  // Returns 0, having done nothing, if a U+FFFD in a span may stand for a lone surrogate: two spellings that
  // differ only there must not share a number.
  std::uintptr_t anonymize(std::size_t size, std::size_t units, bool is_exact) {
    const std::string_view text = buffered(size);
    const auto& spans = anonymizer_->detect(text, choices_);
    const auto is_lossy = [&](hush::Span span) {
      return hush::holds(hush::slice(text, span.start, span.end), "\uFFFD");
    };
    if (!is_exact && size != units && std::ranges::any_of(spans, is_lossy)) return 0;
    choices_.keep.clear();
    choices_.hide.clear();
    return publish(text, units, anonymizer_->issue(text, spans));
  }

  std::uintptr_t find_placeholders(std::size_t size, std::size_t units) {
    return publish(buffered(size), units, anonymizer_->find_placeholders(buffered(size)));
  }

  std::size_t unfinished_units(std::size_t size) {
    return hush::utf16_length(
        hush::slice(buffered(size), anonymizer_->format().unfinished_tail(buffered(size))));
  }

  // The entry's index, or -1 if the number means something else.
  int adopt(double number, std::size_t size) {
    const auto entry = anonymizer_->adopt(static_cast<hush::PlaceholderNumber>(number), buffered(size));
    return entry ? static_cast<int>(*entry) : -1;
  }

  void reserve(std::size_t size) { anonymizer_->reserve(buffered(size)); }
  void skip_to(double next) { anonymizer_->table().skip_to(static_cast<hush::PlaceholderNumber>(next)); }
  double next() { return static_cast<double>(anonymizer_->table().next()); }
  double number_of(std::uint32_t entry) { return static_cast<double>(anonymizer_->table()[entry].number); }
  std::string mark() { return std::string(anonymizer_->format().mark()); }
  // A view of the heap, for the caller to copy at once.
  val sieve() {
    static std::vector<std::uint8_t> table;
    table = hush::sieve::table_for(anonymizer_->detector().surroundings());
    return val(emscripten::typed_memory_view(table.size(), table.data()));
  }

  bool reads_past_full_stop() { return anonymizer_->detector().reads_past_full_stop(); }

 private:
  std::optional<hush::Anonymizer> anonymizer_;
  hush::Choices choices_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(anonymizer) {
  emscripten::constant("anchors", std::string(hush::anchors));
  emscripten::constant("cutMark", std::string(hush::sieve::cut_mark));
  emscripten::constant("fullStop", std::string(hush::full_stop));
  emscripten::constant("lookBehind", hush::look_behind);
  emscripten::function("resizeTextBuffer", &resize_text_buffer);
  emscripten::class_<AnonymizerBridge>("AnonymizerBridge")
      .constructor<>()
      .function("configure", &AnonymizerBridge::configure)
      .function("choose", &AnonymizerBridge::choose)
      .function("anonymize", &AnonymizerBridge::anonymize)
      .function("findPlaceholders", &AnonymizerBridge::find_placeholders)
      .function("unfinishedUnits", &AnonymizerBridge::unfinished_units)
      .function("adopt", &AnonymizerBridge::adopt)
      .function("reserve", &AnonymizerBridge::reserve)
      .function("skipTo", &AnonymizerBridge::skip_to)
      .function("next", &AnonymizerBridge::next)
      .function("numberOf", &AnonymizerBridge::number_of)
      .function("readsPastFullStop", &AnonymizerBridge::reads_past_full_stop)
      .function("sieve", &AnonymizerBridge::sieve)
      .function("mark", &AnonymizerBridge::mark);
}
