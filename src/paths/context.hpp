#pragma once

#include "paths/candidate.hpp"

namespace hush {

inline constexpr int strongest_context = 4;

// What the words around a candidate say: above 0 for a file, below 0 for a route or another address.
int context_evidence(const Candidate& path) noexcept;

// ": No such file or directory"
bool starts_with_file_error(std::string_view after) noexcept;

// 页面, 接口, 返回
bool starts_with_chinese_route_word(std::string_view text) noexcept;

// GET /data/export
bool follows_http_method(const Candidate& path) noexcept;

// app.get("/srv/status") and <a href="/data/x">
bool is_route_argument(const Candidate& path) noexcept;

// import x from '../util', require('../util'), #include "../util.h"
bool is_module_specifier(const Candidate& path) noexcept;

}  // namespace hush
