#include "paths/system_paths.hpp"

#include "text/word_set.hpp"

namespace hush {
namespace {

constexpr WordSet devices("null zero full random urandom stdin stdout stderr tty fd");
constexpr WordSet stock_roots("bin sbin lib lib32 lib64 proc sys dev System");
constexpr WordSet stock_in_usr("bin sbin lib lib32 lib64 libexec include share games");

constexpr WordSet web_servers("nginx caddy httpd www");  // keep sites in /usr/share
constexpr WordSet interpreters(
    "bash zsh node python python3 perl ruby php");  // as in #!/usr/local/bin/python

// Users' files below a stock folder: /dev/shm/x, /proc/1/root/home/x, /System/Volumes/Data/Users/x
bool leaves_stock_root(std::string_view top, const Location& location) noexcept {
  if (top == "dev") return location.name(1) == "shm" && !location.name(2).empty();
  if (top == "proc")
    return (location.name(2) == "root" || location.name(2) == "cwd") && !location.name(3).empty();
  return top == "System" && location.name(2) == "Data" && !location.name(3).empty();
}

bool is_stock_in_usr(std::string_view rest) noexcept {
  const std::string_view first = take_name(rest);
  const std::string_view second = take_name(rest);
  const std::string_view third = take_name(rest);
  if (first != "local")
    return stock_in_usr.has(first) && third != "html" && !(first == "share" && web_servers.has(second));
  // What is installed below /usr/local is the user's choice, but its own folders are in every PATH.
  if (second == "bin" && interpreters.has(third)) return true;
  return second.empty() || (third.empty() && stock_in_usr.has(second));
}

}  // namespace

bool is_standard_device(const Location& location) noexcept {
  return location.volume == Volume::posix && location.has_top("dev") && devices.has(location.name(1));
}

bool is_stock_system_path(const Location& location, bool is_folder) noexcept {
  std::string_view rest = location.names;
  const std::string_view top = take_name(rest);
  if (location.volume == Volume::drive) return equals_ignoring_case(top, "windows");
  if (location.volume != Volume::posix) return false;
  if (top == "usr") return is_stock_in_usr(rest);
  if (top == "etc" || top == "boot") return location.name(is_folder ? 1 : 2).empty();
  return stock_roots.has(top) && !leaves_stock_root(top, location);
}

}  // namespace hush
