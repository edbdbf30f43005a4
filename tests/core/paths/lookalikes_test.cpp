#include "marked.hpp"

namespace hush {
namespace {

TEST(Lookalikes, WebAddressesAndRoutesStay) {
  const std::initializer_list<std::string_view> rows{
      "https://example.com/~bob/home/x.html?next=/home/dashboard //cdn.example.com/lib/x.js",
      "GET /data/export/csv and POST /var/x return 404",
      R"(app.get("/srv/status") <a href="/data/x"> /pets/{id}/photos /users/:id/home)",
      "redirect to /settings/profile",
      "调/user/info接口，/login和/static/**都放行了",
  };
  expect_marked(on_linux(), rows);
}

TEST(Lookalikes, CodeStays) {
  const std::initializer_list<std::string_view> rows{
      R"(x.replace(/tmp/g, '') s/old/new/ /\.(png)$/i </var> a /* b */ // c/d)",
      R"(s.search(/u_name/) || /example\.com$/ || /\bTLS\b/ || /[|~\dA-Z]/)",
      R"(import x from '../../util'; require('../../y'); #include "../../z.h")",
      R"("\\d+\\.\\d+" "Q:\nWhy" $f:\mathbb{R}$ App\Http\Kernel HKLM\Software\Acme)",
      R"('@/data/x' **/tmp/x <rootDir>/src/x.js ~r/\d+/)",
  };
  expect_marked(on_linux(), rows);
}

TEST(Lookalikes, ProseAndCommandsStay) {
  const std::initializer_list<std::string_view> rows{
      "and/or 24/7 ~50/s 2026/12/01 text/html @types/node origin/main 增/删/改",
      "/explain src/cli.py",
      "taskkill /F /IM node.exe & dir /s/b",
      "/9j/4AAQ/tmp/x+y== /C=CN/O=Acme",
  };
  expect_marked(on_linux(), rows);
}

TEST(Lookalikes, AnUnknownRootNeedsEvidence) {
  const std::initializer_list<std::string_view> rows{
      "⟦/stuff/acme/train.py⟧",  "cd ⟦/stuff/acme⟧", "⟦/stuff/acme⟧: No such file or directory",
      "数据放在⟦/stuff/acme⟧下", "/stuff/acme",
  };
  expect_marked(on_linux(), rows);
}

TEST(Lookalikes, TheTopicSettlesADoubtfulCase) {
  const std::initializer_list<std::string_view> rows{
      "the ferns are at /media/ferns but it gives a 404",
      "the ferns are at ⟦/media/ferns⟧ but it is slow",
      ".npmignore:\n/build/cache/*.map",
      "paths:\n  /media/uploads:\n    post: {}",
      "⟦/media/uploads⟧:\na.png",
      "/tools/kiln 和 /share/glaze 的路由",
      "saved to ⟦/media/ferns⟧ after the 404",
      "404 for ⟦/home/ann/site/a.html⟧ and ⟦/var/www/ferns⟧",
  };
  expect_marked(on_linux(), rows);
}

TEST(Lookalikes, OtherNotationsWithSlashesStay) {
  const std::initializer_list<std::string_view> rows{
      "the total is /Invoice/Lines/Line/Amount/Net",
      "/Qm8xT2/srv/aW4+c2VjcmV0/mnt/9kZXIgdGhhbiB5b3U",
      "buttons X:/Y: are free",
      R"("Bay K:\nfree\t3\n")",
      R"(K:\\frac{x}{2})",
      "好的啦~/抱拳",
  };
  expect_marked(on_linux(), rows);
}

TEST(Lookalikes, TreesThatAreNoFileSystemStay) {
  const std::initializer_list<std::string_view> rows{
      R"({"op":"move","from":"/shelves/0/items/2","path":"/shelves/1"})",
      R"(select="/Library/Batch[1]/Page/@dpi")",
      "subscribe to /home/+/lamp",
      "the HDF5 dataset /grid/rain/values",
      "scores /AAF/EE6/E//AE",
      R"(get_node("../Hud") or $"../Hud")",
      "[Downloads](/data/downloads/)",
      "https://a.example/:x:/r/personal/a.xlsx",
      R"(b'\x02K:\x1f\xa0')",
      R"(⟦D:\notes\t1⟧ and ⟦K:\tools\x64⟧)",
  };
  expect_marked(on_linux(), rows);
}

TEST(Lookalikes, RoutesThatLookLikeFoldersStay) {
  const std::initializer_list<std::string_view> rows{
      "Visiting /Home/mei/orders logs me out",
      R"("source":"/media/:file*")",
      "能进/course/manage页面但不能进/users/import",
      R"(relative to "/root/Main/Beach/Crab")",
      "base_path: ⟦/workspace/kiln-ui/⟧",
      "anything on /scratch goes; ⟦/project/atm042⟧ stays",
  };
  expect_marked(on_linux(), rows);
}

TEST(Lookalikes, ARouteMayBorrowARootOfTwoNames) {
  const std::initializer_list<std::string_view> rows{
      "the /var/summary endpoint is slow",
      "router.replace('/home/feed')",
      "top pages were /home/leaderboard",
      "see ⟦/opt/kiln⟧ and ⟦/home/bob⟧",
      "the endpoint reads ⟦/opt/kiln/a⟧",
      "the route in ⟦/srv/kiln⟧ gives 404",
      "export '../legend.dart';",
      "import `⟦~/Mail/Old Work⟧` into dovecot",
      "lm(income ~age/region)",
  };
  expect_marked(on_linux(), rows);
}

TEST(Lookalikes, SiblingsOfARouteAndScriptsStay) {
  const std::initializer_list<std::string_view> rows{
      R"(@GetMapping("/home/notice/{id}")和/home/notice/latest冲突了)",
      "sed '/var/s/true/false/'",
      R"("Keys:\n d:\tdelete\n q")",
      R"(<xsl:template match="/root/visit/note">)",
      "PathPrefix(`/media/thumbs`)",
      "location: ⟦/datasets/moth/v3/train⟧",
      "⟦/public/ref/rice/genome.fa⟧",
  };
  expect_marked(on_linux(), rows);
}

TEST(Lookalikes, InterpolatedStringsAndOperationLogsHoldPaths) {
  const std::initializer_list<std::string_view> rows{
      R"(open($"⟦../acme/{id}.csv⟧"))",
      R"($"⟦~/acme/q3⟧")",
      R"({"op":"read","file":"⟦/data/acme/q3⟧"})",
  };
  expect_marked(on_linux(), rows);
}

}  // namespace
}  // namespace hush
