// /data/export and /api/export have the same grammar, so the first name, the other names and the words
// around them each add evidence, for a file or against. The cheap kinds come first and often settle it.
#include "paths/evidence.hpp"

#include "paths/chinese.hpp"
#include "paths/context.hpp"
#include "paths/extensions.hpp"
#include "paths/notations.hpp"
#include "text/script.hpp"
#include "text/word_set.hpp"

namespace hush {
namespace {

constexpr int enough = 3;
constexpr int beyond_doubt = 8;  // no context outweighs it

constexpr int certain_root = 8;
constexpr int home_root = 5;
constexpr int usual_root = 3;
constexpr int unknown_root = 1;
constexpr int route_root = -3;

constexpr WordSet certain_roots(
    "Users Volumes Library Applications System mnt var opt srv tmp etc usr proc bin sbin lib lib32 lib64 "
    "boot nix snap "
    "cygdrive gpfs lustre nfs afs scratch sdcard rustc host_mnt autodl-tmp autodl-fs beegfs cvmfs Developer "
    "dbfs __w");
constexpr WordSet home_roots("home root dev sys");
constexpr WordSet borrowed_roots("home var srv opt dev sys");
constexpr WordSet stock_names("www mail spool crash lock run local");
constexpr WordSet usual_roots(
    "bak app apps data media storage workspace workspaces work www wwwroot export exports private run net "
    "share shared backup backups build builds code src go project projects content kaggle github drone "
    "repo repos nas tank pool vol volume disk hdd ssd nvme raid homes cluster global fsx efs ceph cephfs "
    "scratch local logs log datasets dataset models software soft docker secrets certs vagrant temp ext "
    "opt mnt home usr weka c d e f g h Data Work Workspace tools sdk oem datadrive bitnami sw persist "
    "persistent overlay userdata cache warehouse lake datalake sftp ftp secure");
// Made-up roots are often compounds: /userdata, /applog, /nfsroot
constexpr std::array<std::string_view, 24> disk_root_parts{
    "tmp", "cache", "archive", "bulk", "mount", "proj",  "vol",  "raid",  "drive", "backup", "data", "disk",
    "fs",  "pool",  "log",     "logs", "root",  "store", "home", "share", "nas",   "ssd",    "hdd",  "space"};
constexpr WordSet route_roots(
    "api apis rest graphql auth oauth admin static assets pages views components images img css js "
    "fonts icons user users account login dashboard settings docs blog posts products orders v ws health "
    "actuator _next _nuxt .well-known wp-admin wp-content wp-json html node_modules dist r en zh system "
    "order product cart checkout search profile customers invoices accounts items teams chat payments "
    "webhooks metrics blogs catalog logout logo internal metadata spec signup subscriptions providers "
    "services org com ip4 ip6 dns4 ipfs aws Game Script Engine debug monitor calendars archives Identity "
    "Account Home cgi-bin oauth2 sso news tags tag category categories help support sessions comments "
    "notifications messages");

constexpr WordSet disk_names(
    "bin sbin lib include src etc var tmp opt usr home conf logs log cache node_modules site-packages "
    "dist-packages venv envs conda Users Documents Desktop Downloads AppData MyDrive emulated wwwroot "
    "htdocs public_html checkpoints ckpt datasets backups backup scripts repos workspace outputs runs "
    "scratch Program miniconda anaconda disk");
constexpr WordSet route_names(
    "api v1 v2 v3 index dashboard login logout signin signup register settings profile list detail "
    "details info edit create update delete add new search query feed overview status health callback me "
    "about cart checkout page items metrics welcome main save preview stats find describe download confirm "
    "reset recent assets location saved workbench");

int root_evidence(std::string_view name, const Surroundings& surroundings) noexcept {
  if (home_roots.has(name)) return home_root;
  if (certain_roots.has(name)) return certain_root;
  if (usual_roots.has(name)) return usual_root;
  if (!name.empty() && name == surroundings.top_folder) return home_root;
  // data1, nas-01, volume2, ssd_4t
  const std::string_view stem = leading(name, is_letter);
  const bool is_numbered = (stem.size() > 1 && usual_roots.has(stem)) || (stem == "u" && name.size() == 3);
  if (is_numbered && !name.contains('.') && !name.ends_with("-api"))
    return is_digit(name.back()) ? usual_root + 1 : usual_root;
  if (route_roots.has(name) || name.ends_with(".php") || name.ends_with("-api") ||
      (stem == "v" && name.size() > 1))
    return route_root;
  const auto is_in_name = [name](std::string_view part) {
    return name.starts_with(part) || name.ends_with(part);
  };
  return std::ranges::any_of(disk_root_parts, is_in_name) ? usual_root - 1 : unknown_root;
}

// A line number after it: /x/main.rb:12, /x/Main.cs(12,4)
bool has_position(std::string_view after) noexcept {
  return (after.starts_with(':') || after.starts_with('(')) && is_digit(char_at(after, 1));
}

int extension_evidence(const Candidate& path) noexcept {
  if (file_kind(path.body()) == FileKind::none) return has_extension(path.body()) ? 1 : 0;
  if (path.body().ends_with(".txt")) return 1;  // sites serve few besides robots.txt
  return is_served(extension_of(path.body())) && !has_position(path.after()) ? 0 : 3;
}

int name_evidence(std::string_view name, bool is_last, const Surroundings& surroundings) noexcept {
  if (is_last && name == "home") return 0;
  if (name == "+" || (is_last && name[0] == '@')) return -4;  // MQTT's wildcard, or an attribute
  if (starts_with_chinese_route_word(slice(name, alphanumerics.skip(name, 0))) && is_alnum(name[0]))
    return -4;  // /login页面
  if (name.starts_with("data") && is_number(slice(name, 4))) return 2;
  if (!is_last && !is_ascii(name[0])) return 2;  // a last one may be prose
  if (name == surroundings.user && !route_roots.has(name)) return 3;
  if (name.size() > 2 && name[0] == '.' && is_letter(name[1]) && name != ".well-known") return 3;
  if (disk_names.has(drop_trailing(name, [](char c) { return is_digit(c) || c == '-' || c == '.'; })))
    return 2;
  if (route_names.has(name) || (name.size() == 1 && is_digit(name[0]))) return -2;
  return 0;
}

int names_evidence(std::string_view rest, const Surroundings& surroundings) noexcept {
  int best = 0;
  int worst = 0;
  int count = 0;
  const bool is_unlike_route = std::ranges::any_of(rest, [](char c) { return c == ' ' || !is_ascii(c); });
  const bool has_underscore = rest.contains('_');
  if (starts_in_home(rest)) return home_root + 1;  // a cluster's /public/home/mei/x
  for (std::string_view name = take_name(rest); !name.empty(); name = take_name(rest), ++count) {
    const bool is_late_version =
        count > 0 && name.starts_with('v') && is_number(slice(name, 1));  // APIs put it first
    const int evidence = is_late_version ? 0 : name_evidence(name, rest.size() <= 1, surroundings);
    best = std::min(4, best + std::max(evidence, 0));
    worst = std::min(worst, evidence);
  }
  return best + (best > 0 ? std::max(worst, -1) : worst) + (count >= 2 || has_underscore ? 1 : 0) +
         (is_unlike_route || (count >= 4 && worst == 0) ? 1 : 0);
}

// Elements, scene nodes and controllers: /Document/Body/Amount, /root/Main/Player
bool is_class_path(const Candidate& path) noexcept {
  std::string_view rest = slice(path.body(), path.body().starts_with("/root/") ? 5 : 0);
  int count = 0;
  for (auto name = take_name(rest); !name.empty(); name = take_name(rest), ++count) {
    if (!is_upper(name[0]) || !std::ranges::all_of(name, is_letter) || usual_roots.has(name) ||
        certain_roots.has(name) || disk_names.has(name))
      return false;
  }
  return count > 1;
}

// scp's mei@host:/x
bool follows_login(std::string_view before) noexcept {
  return before.ends_with(':') &&
         drop_last(before, name_chars.tail(drop_last(before)).size() + 1).ends_with('@');
}

// In 文档/src/a.ts the Chinese is a folder, and in 放在/src/a.ts it is prose.
int footing_evidence(const Candidate& path) noexcept {
  const bool is_glob = path.before.ends_with("**") && !path.after().starts_with("**");
  const bool is_alias =
      path.before.ends_with('@') && !path.before.ends_with("=@") && !starts_in_home(path.body());
  if (is_glob || is_alias) return enough - certain_root - (is_glob ? 1 : 0);  // **/tmp/x, @/data/x
  if (follows_login(path.before)) return usual_root;
  if (path.root.footing != Footing::after_han) return 0;

  if (ends_in_chinese_lead(path.before)) return 0;
  const std::string_view to_folder = drop_trailing(path.before, [](char c) { return !is_ascii(c); });
  return to_folder.ends_with('/') ? -beyond_doubt : -2;
}

// Routes borrow some roots of file systems: /home/feed, /var/summary. Deeper paths and files seldom do.
bool may_borrow_root(std::string_view first, std::string_view rest) noexcept {
  return borrowed_roots.has(first) && std::ranges::all_of(slice(rest, 1), is_lower) &&
         !stock_names.has(slice(rest, 1));
}

// The root's evidence, less what the text and the syntax around it take away.
int opening_evidence(const Candidate& path, std::string_view first, std::string_view rest,
                     int root) noexcept {
  int evidence = root + footing_evidence(path);
  if (may_borrow_root(first, rest)) evidence = std::min(evidence, root == certain_root ? root - 2 : root - 1);
  if (is_route_argument(path) && !starts_in_home(path.body())) evidence -= root > home_root ? 2 : 1;
  if (has_route_syntax(path)) evidence -= root == certain_root && first != "Users" ? 0 : 4;
  return evidence;
}

// macOS opens /users/mei/desktop too.
bool is_own_home_in_any_case(const Candidate& path) noexcept {
  const std::string_view home = path.surroundings->home;
  return !home.empty() && starts_ignoring_case(path.body(), home) && char_at(path.body(), home.size()) == '/';
}

// One name alone needs its context: /help is a command. /tmp and /opt tell nothing of the user.
bool is_lone_file(const Candidate& path, std::string_view first, int root) noexcept {
  const bool is_tag_or_glob = path.before.ends_with('<') || path.before.ends_with('*');
  const bool is_in_prose = path.root.footing == Footing::after_han && !ends_in_chinese_lead(path.before);
  if (root < 0 || root >= home_root || is_tag_or_glob || is_in_prose || first.size() < 3 ||
      !is_word(first[0]) || is_digit(first[0]))
    return false;
  const bool is_distinctive = file_kind(first) != FileKind::none || std::ranges::any_of(first, [](char c) {
                                return c == '_' || c == '-' || is_digit(c);
                              });
  return (is_distinctive || root > unknown_root) && first != "app" && !has_route_syntax(path) &&
         !first.starts_with("index.") &&
         (starts_with_file_error(path.after()) ||
          context_evidence(path) + (root > usual_root ? 2 : 0) >= enough);
}

}  // namespace

bool starts_in_home(std::string_view text) noexcept {
  text = slice(text, 0, 2 * look_behind);
  const std::string_view top = take_name(text);
  if (top != "Users" && top != "home") return false;
  const std::string_view rest = slice(text, skip_while(text, 0, is_separator));
  const std::string_view user = rest_of_sentence(
      leading(rest, [](char c) { return is_word(c) || c == '.' || c == '-' || !is_ascii(c); }));
  if (user.empty() || is_digit(user[0]) || route_names.has_any_case(user) ||
      file_kind(user) != FileKind::none)
    return false;
  return top == "Users" || is_separator(char_at(rest, user.size()));
}

bool starts_in_usual_root(std::string_view text) noexcept {
  text = slice(text, 0, look_behind);
  return root_evidence(leading(slice(text, 1), is_plain_char), {}) >= usual_root;
}

bool is_ruled_out(const Candidate& path) noexcept {
  if (path.root.base != Base::posix || path.root.footing == Footing::certain) return false;
  const std::string_view text = slice(path.text, path.root.body);
  if (path.root.footing == Footing::doubtful) return !starts_in_home(text);
  if (path.root.footing == Footing::after_han && !is_ascii(char_at(text, 1))) return true;  // 增/删/改
  if (starts_no_name(char_at(text, 1))) return true;
  // GET /Users/bjensen is an API's route, and GET /Users/mei/logo.png a file that a page asked for by
  // mistake.
  if (!follows_http_method(path)) return false;
  return !text.starts_with("/Users/") || !starts_in_home(text) ||
         char_at(text, is_plain_char.skip(text, 7)) != '/';
}

bool is_file_path(const Candidate& path) noexcept {
  if (path.root.footing == Footing::certain || path.root.footing == Footing::doubtful) return true;
  std::string_view rest = path.body();
  const std::string_view first = take_name(rest);
  const int root = root_evidence(first, *path.surroundings);
  if (is_pattern(path, first, rest) ||
      (root < usual_root && (is_regex_literal(path, first, rest) || is_encoded_data(path, first))))
    return false;

  if (skip_while(rest, 0, [](char c) { return is_separator(c) || c == '*'; }) == rest.size())
    return is_lone_file(path, first, root);

  int evidence = opening_evidence(path, first, rest, root);
  if (evidence >= beyond_doubt && rest.size() > 3) return true;
  evidence += extension_evidence(path);
  if (evidence >= beyond_doubt) return true;
  evidence += names_evidence(rest, *path.surroundings) - (is_class_path(path) ? std::max(2, root - 1) : 0);
  if (is_own_home_in_any_case(path)) evidence = std::max(evidence, home_root + 1);
  if (evidence >= beyond_doubt || starts_with_file_error(path.after())) return true;
  return evidence + strongest_context >= enough &&
         evidence + (is_route_argument(path) ? -strongest_context : context_evidence(path)) >= enough;
}

}  // namespace hush
