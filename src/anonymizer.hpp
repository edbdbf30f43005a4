#pragma once

#include <expected>
#include <string>
#include <vector>

#include "paths/detector.hpp"
#include "paths/known_paths.hpp"
#include "placeholders/table.hpp"

namespace hush {

// What the user decided about one message in the review.
struct Choices {
  std::vector<std::string> keep;  // detected spellings that stay real
  std::vector<std::string> hide;  // texts that are hidden wherever they occur
};

struct Match {
  Span span;
  PlaceholderTable::Index entry;
};

// Detection and numbering for one conversation. It names the spans; the caller replaces them.
class Anonymizer {
 public:
  [[clang::minsize]] static std::expected<Anonymizer, std::string> create(
      DetectorSettings settings, std::string_view format = "[PATH_{n}]");

  // The spans to hide, in order. It changes no numbering. Valid until the next call.
  const std::vector<Span>& detect(std::string_view text, const Choices& choices = {});

  // Numbers the spans that `detect` found. Reserve the numbers that the text holds first.
  const std::vector<Match>& issue(std::string_view text, const std::vector<Span>& spans);

  // The placeholders in the text that have an entry. Valid until the next call.
  const std::vector<Match>& find_placeholders(std::string_view text);

  void reserve(std::string_view text) noexcept;

  // Takes in an entry that was issued elsewhere. Nothing if its number means something else here.
  std::optional<PlaceholderTable::Index> adopt(PlaceholderNumber number, std::string_view original);

  const PlaceholderFormat& format() const noexcept { return format_; }
  const Detector& detector() const noexcept { return detector_; }
  PlaceholderTable& table() noexcept { return table_; }

 private:
  Anonymizer(Detector detector, PlaceholderFormat format)
      : detector_(std::move(detector)), format_(std::move(format)) {}

  void add_known_lookalikes(std::string_view text);
  void extend_to_known_paths(std::string_view text);
  void absorb_digits(std::string_view text);
  void add_literal(std::string_view text, std::string_view literal);

  Detector detector_;
  PlaceholderFormat format_;
  PlaceholderTable table_;
  KnownPaths known_;
  std::vector<Span> spans_;
  std::vector<Match> matches_;
};

}  // namespace hush
