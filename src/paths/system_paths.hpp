#pragma once

#include "paths/location.hpp"

namespace hush {

// /dev/null and its kin
bool is_standard_device(const Location& location) noexcept;

// A path that is the same on every machine of its kind. `is_folder` says that it was typed with a final
// slash.
bool is_stock_system_path(const Location& location, bool is_folder) noexcept;

}  // namespace hush
