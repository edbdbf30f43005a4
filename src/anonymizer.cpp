#include "anonymizer.hpp"

#include <bitset>
#include <boost/unordered/unordered_flat_set.hpp>

namespace hush {
namespace {

// Joins overlapping spans of a list that is ordered by start.
void merge_overlaps(std::vector<Span>& spans) {
  std::size_t count = 0;
  for (const Span span : spans) {
    if (count > 0 && span.start < spans[count - 1].end) {
      spans[count - 1].end = std::max(spans[count - 1].end, span.end);
    } else {
      spans[count++] = span;
    }
  }
  spans.resize(count);
}

void add_spans(std::vector<Span>& spans, const std::vector<Span>& more) {
  if (more.empty()) return;
  std::vector<Span> all(spans.size() + more.size());
  std::ranges::merge(spans, more, all.begin(), {}, &Span::start, &Span::start);
  merge_overlaps(all);
  spans = std::move(all);
}

}  // namespace

std::expected<Anonymizer, std::string> Anonymizer::create(DetectorSettings settings,
                                                          std::string_view format) {
  auto parsed = PlaceholderFormat::parse(format);
  if (!parsed) return std::unexpected(parsed.error());
  auto detector = Detector::create(std::move(settings), *parsed);
  if (!detector) return std::unexpected(detector.error());
  return Anonymizer(*std::move(detector), *std::move(parsed));
}

const std::vector<Span>& Anonymizer::detect(std::string_view text, const Choices& choices) {
  detector_.find(text, spans_);
  if (!detector_.doubted().empty()) add_known_lookalikes(text);
  // A format may itself look like a path: /hidden/{n}
  if (format_.looks_like_path()) {
    std::erase_if(spans_, [&](Span span) {
      const auto placeholder = format_.at(text, span.start);
      return placeholder && placeholder->span.end >= span.end;
    });
  }
  extend_to_known_paths(text);
  if (!choices.keep.empty()) {
    const boost::unordered_flat_set<std::string_view> kept(choices.keep.begin(), choices.keep.end());
    std::erase_if(spans_, [&](Span span) { return kept.contains(slice(text, span.start, span.end)); });
  }
  for (const std::string& literal : choices.hide) add_literal(text, literal);
  if (format_.starts_with_number() || format_.ends_with_number()) absorb_digits(text);
  return spans_;
}

// Once "cd /acme/jobs" has shown it to be a path, /acme/jobs is one with no such word beside it. Within one
// text, so is all that starts with the same two names.
void Anonymizer::add_known_lookalikes(std::string_view text) {
  const auto top_of = [text](Span span) {
    const std::string_view path = slice(text, span.start, span.end);
    return path.starts_with('/') ? slice(path, 0, find_separator(path, find_separator(path, 1) + 1)) : path;
  };
  boost::unordered_flat_set<std::string_view> hidden_tops;
  std::bitset<256> doubted_sizes;  // spares most spans the hashing
  for (const Span span : detector_.doubted()) doubted_sizes[top_of(span).size() % 256] = true;
  for (const Span span : spans_) {
    if (const auto top = top_of(span); doubted_sizes[top.size() % 256]) hidden_tops.insert(top);
  }
  std::vector<Span> known;
  for (const Span span : detector_.doubted()) {
    if (table_.has(slice(text, span.start, span.end)) || hidden_tops.contains(top_of(span)))
      known.push_back(span);
  }
  add_spans(spans_, known);
}

void Anonymizer::extend_to_known_paths(std::string_view text) {
  if (!detector_.all_plain()) {
    for (const Span span : spans_) known_.learn(slice(text, span.start, span.end));
  }
  if (known_.empty()) return;
  for (Span& span : spans_) span.end = known_.end_of(text, span);
  merge_overlaps(spans_);
}

// Under a format such as PATH_{n}, a digit beside a placeholder would become part of its number.
void Anonymizer::absorb_digits(std::string_view text) {
  for (Span& span : spans_) {
    if (format_.starts_with_number()) span.start -= trailing(slice(text, 0, span.start), is_digit).size();
    if (format_.ends_with_number()) span.end = skip_while(text, span.end, is_digit);
  }
  merge_overlaps(spans_);
}

void Anonymizer::add_literal(std::string_view text, std::string_view literal) {
  if (literal.empty()) return;
  std::vector<Span> occurrences;
  auto placeholder = format_.find(text, 0);
  for (std::size_t at = find_text(text, literal); at != npos; at = find_text(text, literal, at)) {
    const Span span{at, at + literal.size()};
    at = span.end;
    while (placeholder && placeholder->span.end <= span.start)
      placeholder = format_.find(text, placeholder->span.end);
    if (placeholder && placeholder->span.start <= span.start && span.end <= placeholder->span.end) continue;

    occurrences.push_back(span);
  }
  add_spans(spans_, occurrences);
}

const std::vector<Match>& Anonymizer::issue(std::string_view text, const std::vector<Span>& spans) {
  matches_.clear();
  table_.expect(spans.size());
  for (const Span span : spans) matches_.push_back({span, table_.issue(slice(text, span.start, span.end))});
  return matches_;
}

const std::vector<Match>& Anonymizer::find_placeholders(std::string_view text) {
  matches_.clear();
  for (auto found = format_.find(text, 0); found; found = format_.find(text, found->span.end)) {
    if (const auto entry = table_.find(found->number)) matches_.push_back({found->span, *entry});
  }
  return matches_;
}

std::optional<PlaceholderTable::Index> Anonymizer::adopt(PlaceholderNumber number,
                                                         std::string_view original) {
  known_.learn(original);
  return table_.adopt(number, original);
}

void Anonymizer::reserve(std::string_view text) noexcept {
  for (auto found = format_.find(text, 0); found; found = format_.find(text, found->span.end)) {
    table_.reserve(found->number);
  }
}

}  // namespace hush
