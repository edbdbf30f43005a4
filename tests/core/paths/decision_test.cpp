#include "marked.hpp"

namespace hush {
namespace {

TEST(Decision, PathsInsideTheWorkspaceStayHoweverSpelled) {
  const std::initializer_list<std::string_view> rows{
      "/home/mei/src/shop /home/mei/src/shop/a.ts ~/src/shop/a.ts ~mei/src/shop $HOME/src/shop/a.ts",
      R"(./src/components/App.tsx .\lib\utils.js ../shop/a.ts /home/mei/src/x/../shop/a.ts)",
      "mei@box:~/src/shop$ cat a/../b",
  };
  expect_marked(on_linux(), rows);
}

TEST(Decision, SiblingSharingThePrefixIsOutside) {
  const std::initializer_list<std::string_view> rows{
      "⟦/home/mei/src/shop-old⟧ ⟦/home/mei/src/shop copy/a.ts⟧ ⟦/home/mei/src/Shop/a.ts⟧ ⟦/home/mei/src⟧",
  };
  expect_marked(on_linux(), rows);
}

TEST(Decision, APathThatClimbsOutIsOutside) {
  const std::initializer_list<std::string_view> rows{
      "⟦/home/mei/src/shop/../acme/.env⟧ ⟦./a/../../acme⟧ ⟦build/../../acme⟧ ⟦/usr/lib/../../srv/acme⟧",
  };
  expect_marked(on_linux(), rows);
}

TEST(Decision, WindowsIgnoresCaseAndSlashes) {
  const std::initializer_list<std::string_view> rows{
      R"(c:/users/mei lin/DEV/shop/a.ts C:\\Users\\Mei Lin\\dev\\shop\\a.ts %USERPROFILE%\dev\shop\a.ts)",
      R"(/c/Users/Mei\ Lin/dev/shop/a.ts /mnt/c/Users/Mei Lin/dev/shop file:///c%3A/Users/Mei%20Lin/dev/shop/a.ts)",
      R"(⟦D:\Users\Mei Lin\dev\shop\a.ts⟧ ⟦C:\Users\Mei Lin⟧ ⟦C:\Users\Mei Lin\dev\shop - Copy\a.ts⟧)",
  };
  expect_marked(on_windows(), rows);
}

TEST(Decision, StockSystemPathsStay) {
  const std::initializer_list<std::string_view> rows{
      R"(/usr/bin/env /usr/lib/x.so /bin/sh /proc/1/maps /sys/class /System/Library/x /etc/hosts /usr/local/bin C:\Windows\x.dll)",
      "⟦/etc/nginx/nginx.conf⟧ ⟦/usr/local/acme/x⟧ ⟦/dev/shm/acme⟧ ⟦/System/Volumes/Data/Users/bob⟧",
  };
  expect_marked(on_linux(), rows);
}

TEST(Decision, SystemPathsCanBeHiddenButNeverDevices) {
  const std::initializer_list<std::string_view> rows{
      R"(⟦/usr/bin/env⟧ ⟦/etc/hosts⟧ ⟦C:\Windows\x.dll⟧ 2>/dev/null /dev/stdin /)",
  };
  expect_marked({.cwd = "/srv/shop", .hide_system_paths = true}, rows);
}

TEST(Decision, WorkspacePathsCanBeHidden) {
  const std::initializer_list<std::string_view> rows{
      R"(⟦/srv/shop/a.ts⟧ ⟦./src/components/App.tsx⟧ ⟦.\lib\utils.js⟧ src/a.ts)",
  };
  expect_marked({.cwd = "/srv/shop", .hide_workspace_paths = true}, rows);
}

TEST(Decision, WithNoWorkspaceEveryRootedPathIsOutside) {
  const std::initializer_list<std::string_view> rows{
      "⟦/srv/shop/a.ts⟧ ⟦~/a⟧ ⟦../cwd/a⟧ ./a",
  };
  expect_marked({}, rows);
}

TEST(Decision, KeptFoldersStayHoweverSpelled) {
  const std::initializer_list<std::string_view> rows{
      "/home/mei/oss/a ~/oss /srv/lib/a ⟦~/oss-private/a⟧ ⟦~/oss/../a⟧",
  };
  expect_marked({.cwd = "/srv/shop", .home = "/home/mei", .keep_folders = {"~/oss", "../lib"}}, rows);
}

TEST(Decision, APatternIsSearchedInThePathAsTyped) {
  const std::initializer_list<std::string_view> rows{
      "~/oss/a ⟦/home/mei/oss/a⟧ /opt/acme/x.lock",
  };
  expect_marked({.cwd = "/srv/shop", .home = "/home/mei", .exclude_patterns = {"^~/oss", R"(\.lock$)"}},
                rows);
}

TEST(Decision, ARunawayPatternHidesThePath) {
  const std::initializer_list<std::string_view> rows{
      "⟦/srv/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab⟧ /srv/aaa",
  };
  expect_marked({.exclude_patterns = {"^/srv/(a+)+$"}}, rows);
}

TEST(Decision, ASearchGivesUpAfterAFixedNumberOfSteps) {
  const auto pattern = Pattern::compile(".*.*.*.*........x|b$").value();
  EXPECT_EQ(pattern.search(L"aaab"), true);
  EXPECT_EQ(pattern.search(std::wstring(60, 'a') + L'b'), std::nullopt);
}

}  // namespace
}  // namespace hush
