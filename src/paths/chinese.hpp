#pragma once

#include <string_view>

namespace hush {

// Where Chinese prose starts in `word` (or its size), looking from `from`. A word that `is_complete` ends in
// an extension or a separator, so only the clearest phrases cut it: 张三的简历.pdf is one name.
std::size_t chinese_prose_start(std::string_view word, std::size_t from, bool is_complete) noexcept;

// Whether the text starts with a noun that people add to folder names: 旧版, 备份, 教程
bool starts_with_chinese_noun(std::string_view text) noexcept;

// Whether the text starts with a word for "in" or "folder", which shows that a name came before it.
bool starts_with_chinese_locative(std::string_view text) noexcept;

// Whether the text ends in 啦, 哦 or their like.
bool ends_in_chinese_interjection(std::string_view text) noexcept;

// Whether the text ends in a word that leads up to a path: 复制到/srv/x
bool ends_in_chinese_lead(std::string_view text) noexcept;

}  // namespace hush
