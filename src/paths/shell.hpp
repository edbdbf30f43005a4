// In a shell a space separates arguments. In a file manager it is part of a name.
#pragma once

#include "paths/candidate.hpp"

namespace hush {

// Whether the name at `start` is a program, so that what follows a space are its arguments: .venv/bin/python
bool is_program(const Candidate& path, std::size_t start) noexcept;

// After a shell command or an option a bare space separates arguments, unless the path has held one already.
bool follows_command(const Candidate& path, std::size_t name, bool counts_options = true) noexcept;

// Where people name folders in a file manager, rather than in a shell.
bool is_among_spaced_names(const Candidate& path, std::size_t start) noexcept;

}  // namespace hush
