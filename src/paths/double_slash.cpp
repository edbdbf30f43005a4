#include "paths/double_slash.hpp"

#include "text/script.hpp"
#include "text/search.hpp"
#include "text/word_set.hpp"

namespace hush {
namespace {

constexpr WordSet bundler_schemes("ng webpack internal app rsc");
constexpr WordSet share_schemes("smb cifs afp nfs");
constexpr WordSet remote_file_schemes("ssh sftp scp remote");  // also vscode-remote
constexpr WordSet file_hosts("file localhost vscode-app");     // vscode://file/, file://localhost/
constexpr std::size_t max_host_size = 255;

constexpr bool is_host_char(char c) noexcept {
  return is_word(c) || c == '.' || c == '-' || c == '$' || c == '@' || !is_ascii(c);
}

std::string_view host_at(std::string_view text, std::size_t start, const auto& accepts) noexcept {
  return rest_of_sentence(leading(slice(text, start, start + max_host_size), accepts));
}

// The path of a URI, from its first slash: /home/mei or /C:/Users
Root uri_path(std::string_view text, std::size_t slash, Footing footing) noexcept {
  const std::size_t drive = drive_size(slice(text, slash + 1));
  if (drive > 0) return {slash + 1, slash + 1 + drive, Base::drive, Footing::certain, true};
  return {slash, slash, Base::posix, footing, true};
}

std::optional<Root> uri_root(const Anchor& anchor, std::string_view scheme, std::size_t slashes) noexcept {
  const std::string_view text = anchor.text;
  const std::size_t host_start = anchor.at + slashes;
  const bool is_file = equals_ignoring_case(scheme, "file");
  if (slice(text, host_start).starts_with('.')) return std::nullopt;
  if (scheme.starts_with(web_scheme) || bundler_schemes.has(scheme))
    return slashes > 2 ? std::optional(uri_path(text, host_start - 1, Footing::doubtful)) : std::nullopt;
  if (slashes > 2 || drive_size(slice(text, host_start)) > 0) {
    return uri_path(text, host_start - 1, is_file ? Footing::certain : Footing::open);
  }

  const std::string_view host =
      host_at(text, host_start, [](char c) { return is_host_char(c) || c == ':' || c == '+' || c == '%'; });
  const std::size_t slash = host_start + host.size();
  if (char_at(text, slash) != '/' || host.empty() || host[0] == '$') return std::nullopt;
  if (file_hosts.has(host) && (is_file || host != "localhost"))
    return uri_path(text, slash, Footing::certain);
  if (is_file || share_schemes.has(scheme))
    return Root{anchor.at, slash, Base::network, Footing::certain, true};
  if (remote_file_schemes.has(scheme))
    return uri_path(text, skip_while(text, slash, is_separator) - 1, Footing::open);
  return std::nullopt;
}

// //nas/share is a network path where it is mounted, and a web address or a comment elsewhere.
bool is_share(const Anchor& anchor, std::string_view host) noexcept {
  if (host == "wsl$" || host == "wsl.localhost") return true;
  if (!host.contains('.') && (host.starts_with("nas") || host.ends_with("nas"))) return true;
  const std::string_view before = trailing(anchor.before(), [](char c) { return c != '\n'; });
  const std::string_view after = rest_of_sentence(slice(anchor.after(), 0, 2 * look_behind));
  return holds(before, "cifs") || holds(before, "smb") || holds(before, "mount ") ||
         holds(before, "share ") || holds(before, "共享") || holds(after, " cifs ");
}

}  // namespace

std::size_t drive_size(std::string_view text) noexcept {
  if (!is_letter(char_at(text, 0))) return 0;
  if (char_at(text, 1) == ':') return is_separator(char_at(text, 2)) ? 2 : 0;
  return starts_ignoring_case(slice(text, 1), "%3a") && is_separator(char_at(text, 4)) ? 4 : 0;
}

std::optional<Root> recognize_double_slash(const Anchor& anchor) noexcept {
  const std::size_t slashes = leading(anchor.after(), [](char c) { return c == '/'; }).size();
  if (anchor.before().ends_with(':')) {
    return uri_root(anchor, trailing(drop_last(anchor.before()), is_alnum), slashes);
  }
  if (is_word(last_char(anchor.before()))) return std::nullopt;
  const std::size_t last = anchor.at + slashes - 1;
  const std::string_view host = host_at(anchor.text, last + 1, is_host_char);
  const std::size_t slash = last + 1 + host.size();
  if (!host.empty() && char_at(anchor.text, slash) == '/') {
    if (is_share(anchor, host)) return Root{last - 1, slash, Base::network};
    if (host == "c" || host == "d") return Root{anchor.at, anchor.at, Base::posix};  // Docker on Git Bash
  }
  return Root{last, last, Base::posix, Footing::doubtful};
}

std::optional<Root> recognize_double_backslash(const Anchor& anchor) noexcept {
  const std::string_view text = anchor.text;
  const auto skip_backslashes = [&](std::size_t at) {
    return skip_while(text, at, [](char c) { return c == '\\'; });
  };
  const std::size_t host_start = skip_backslashes(anchor.at);
  const bool is_device = char_at(text, host_start) == '?' || char_at(text, host_start) == '.';
  const std::size_t host_end = host_start + (is_device ? 1 : host_at(text, host_start, is_host_char).size());
  const std::size_t share = skip_backslashes(host_end);

  // The lead is twice as long as a separator, however often the text was escaped. In "\\d\\w" it is not.
  if (host_start - anchor.at != 2 * (share - host_end) ||
      (is_word(last_char(anchor.before())) && !anchor.before().ends_with("\\n")))
    return std::nullopt;
  if (is_device) {
    const std::size_t drive = drive_size(slice(text, share));
    if (drive > 0) return Root{anchor.at, share + drive, Base::drive, Footing::certain};
    if (starts_ignoring_case(slice(text, share), "unc\\")) return Root{anchor.at, share + 3, Base::network};
    if (slice(text, share).starts_with("Volume{") || slice(text, share).starts_with("GLOBALROOT"))
      return Root{anchor.at, host_end, Base::elsewhere};
    return std::nullopt;  // a pipe or a device
  }
  const bool has_share = is_word(char_at(text, share)) || !is_ascii(char_at(text, share));
  const bool is_escape = leading_hex(slice(text, host_start + 1), host_end - host_start == 3 ? 2 : 4) >= 0 &&
                         (text[host_start] == 'x' || text[host_start] == 'u');
  if (host_end - host_start < 2 || !has_share || is_escape) return std::nullopt;
  return Root{anchor.at, host_end, Base::network};
}

}  // namespace hush
