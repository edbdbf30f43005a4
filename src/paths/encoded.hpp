// Paths whose separators are encoded: appDir=%2FUsers%2Fmei in a query, "\u002Fhome\u002Fmei" in JSON.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/span.hpp"

namespace hush {

// The first digits of %2F and %5C.
inline constexpr std::string_view separator_code_leads = "25";

// Whether the text starts with an encoded slash or backslash.
bool starts_with_encoded_separator(std::string_view text) noexcept;

// The run of encoded text around such a separator, decoded so that the ordinary rules can read it.
class EncodedRun {
 public:
  // Looks back as far as `floor`.
  EncodedRun(std::string_view text, std::size_t separator, std::size_t floor);

  std::string_view decoded() const noexcept { return decoded_; }
  std::size_t end() const noexcept { return offsets_.back(); }
  Span in_text(Span decoded) const noexcept;

  // Queries are full of encoded routes, so a path counts only if its root leaves no doubt.
  bool is_surely_a_file(Span decoded) const noexcept;

 private:
  std::string_view text_;
  std::string decoded_;
  std::vector<std::size_t> offsets_;  // of each decoded byte in the text, and of the end
};

}  // namespace hush
