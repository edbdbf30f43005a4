#include "paths/topic.hpp"

#include "text/script.hpp"
#include "text/word_set.hpp"

namespace hush {
namespace {

constexpr std::size_t look_ahead = 160;

// Unlike the words of context.cpp, these seldom stand near a file.
constexpr WordSet topic_words(
    "404 404s 301 302 405 route routes router routing endpoint endpoints redirect redirects redirected href "
    "sitemap noindex openapi swagger xpath xsl jsonpath pointer sed codeowners gitattributes dconf "
    "gsettings cloudwatch ssm utm links permalink permalinks slug breadcrumb breadcrumbs navbar "
    "browser pageviews views caldav ingress analytics pages");
constexpr WordSet chinese_topic_words("路由 跳转 跳到 前缀 子路径 站内 首页 重定向 话题 菜单 网关 登录后");

constexpr AsciiSet token_chars{letters_and_digits, "_.-/\\~"};

bool holds_topic_word(std::string_view text) noexcept {
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view token = slice(text, at, token_chars.skip(text, at));
    if (token.empty()) {
      if (!is_ascii(text[at]) && chinese_topic_words.prefix_of(slice(text, at)) > 0) return true;
      at += decode_at(text, at).size;
      continue;
    }
    at += token.size();
    const std::string_view word = alphanumerics.tail(drop_trailing(token, [](char c) { return c == '.'; }));
    const bool is_ignore_file = word.ends_with("ignore") && token.starts_with('.');
    if ((is_ignore_file || topic_words.has_any_case(word)) && find_separator(token, 0) == token.size())
      return true;
  }
  return false;
}

}  // namespace

bool is_among_addresses(const Candidate& path) noexcept {
  return holds_topic_word(text_before(path)) ||
         holds_topic_word(rest_of_sentence(slice(path.after(), 0, look_ahead)));
}

std::string_view text_before(const Candidate& path) noexcept {
  std::string_view text = path.before;
  while (const auto placeholder = path.surroundings->placeholders.find(text, 0))
    text = slice(text, placeholder->span.end);
  return text;
}

}  // namespace hush
