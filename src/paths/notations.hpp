// Other notations that start with a slash, told by their syntax alone.
#pragma once

#include "paths/candidate.hpp"

namespace hush {

// /pets/{id}, /users/:id, /list?page=2, /book[1]/@id
bool has_route_syntax(const Candidate& path) noexcept;

// `first` is the first name and `rest` all after it.
// /tmp/i.test(x), /logs\/(.+)/, the switches in dir /s/b, and a certificate's /C=SN/O=Acme
bool is_pattern(const Candidate& path, std::string_view first, std::string_view rest) noexcept;

// A line of a key, a certificate or a sequencer's scores.
bool is_encoded_data(const Candidate& path, std::string_view first) noexcept;

// /example\.com$/, /[eE]\d/ and the argument of source.search(/u_name/)
bool is_regex_literal(const Candidate& path, std::string_view first, std::string_view rest) noexcept;

}  // namespace hush
