#include "paths/context.hpp"

#include "paths/chinese.hpp"
#include "paths/evidence.hpp"
#include "paths/extensions.hpp"
#include "paths/topic.hpp"
#include "text/script.hpp"
#include "text/word_set.hpp"

namespace hush {
namespace {

constexpr int for_file = 3;

constexpr int for_route = -4;

constexpr WordSet http_methods("GET POST PUT PATCH DELETE HEAD OPTIONS ANY ALL");

constexpr WordSet file_words(
    "cd ls ll cat cp mv rm mkdir rmdir touch chmod chown ln du df tar rsync scp tail less vim vi nano "
    "source sudo find grep pushd pwd cwd chdir workdir stat scandir opendir listdir unlink fopen mount "
    "mounted mounts mountpoint volume volumes dir dirs directory directories folder folders file files "
    "filename filepath disk drive partition dataset datasets saved save saving stored wrote written "
    "writing installed cloned checkout checkpoint checkpoints output enoent eacces eperm erofs enospc "
    "permission home root alias logs backup backups repo nas symlink venv pythonpath adb sftp ftp write "
    "writes read reads copy copied move moved scan extract exec sysroot cache downloads sstate unzip untar "
    "dump snapshot snapshots weights recordings symlinked symlinks glob pscp rclone");
constexpr WordSet place_words("in under into inside lives live sits");
constexpr WordSet route_words(
    "get post patch route routes routing endpoint endpoints url urls uri href action link redirect "
    "redirects redirected navigate navigating navigation fetch axios request requests curl api mapping "
    "location proxy rewrite page pages visit visiting hit hitting call calls calling handler handle "
    "webhook callback http https goto xpath xmllint pointer instance op ref topic topics rostopic channel "
    "slash sed awk regex basename context ingress matcher disallow allow parameter ssm znode subreddit "
    "base schema health probe servlet click clicking clicked cookie browser browse controller middleware "
    "gitignore dockerignore codeowners anchor");
constexpr WordSet file_words_after("directory dir folder partition mount volume disk drive");
constexpr WordSet route_words_after(
    "endpoint endpoints route routes page pages api http returns responds redirects url command topic "
    "handler");

constexpr std::array<std::string_view, 8> file_errors{"no such file", "permission denied", "is a dir",
                                                      "not a dir",    "read-only",         "error reading",
                                                      "cannot open",  "没有那个文件"};

constexpr WordSet chinese_file_words(
    "目录 文件夹 文件 磁盘 硬盘 挂载 挂在 挂到 保存 存到 存在 存放 放在 放到 解压 安装 装在 装到 部署 "
    "拷贝 拷到 复制 移到 挪到 备份 日志 数据集 权重 代码在 项目在 写到 写入 输出到 导出到 读取 删除 删掉 "
    "清理 权限 数据盘 系统盘 共享盘 落到 落在 落盘");
constexpr WordSet chinese_route_words(
    "接口 路由 页面 跳转 跳到 请求 调用 访问 地址 链接 代理 转发 重定向 回调 前缀 端点 网关 话题 命令 指令 "
    "返回 首页");

constexpr WordSet route_calls(
    "get post put patch route mount group controller mapping fetch func handle redirect navigate push use "
    "goto visit at prefix");
constexpr WordSet route_attributes("href src action to match select");
constexpr ByteSet is_quote("\"'`");

constexpr WordSet import_calls(
    "import require require_relative mock unmock doMock importActual requireActual resolve include use "
    "forward url URL select xpath XPATH get_node");

std::string_view line_before(const Candidate& path) noexcept {
  return trailing(text_before(path), [](char c) { return c != '\n'; });
}

// The last word, or the last part of one in camelCase.
std::string_view last_word(std::string_view text) noexcept {
  const std::string_view lower = trailing(text, is_lower);
  if (lower.empty()) return trailing(text, is_upper);
  return is_upper(last_char(drop_last(text, lower.size()))) ? slice(text, text.size() - lower.size() - 1)
                                                            : lower;
}

int chinese_evidence(std::string_view text) noexcept {
  if (chinese_route_words.prefix_of(text) > 0) return for_route;
  return chinese_file_words.prefix_of(text) > 0 ? for_file : 0;
}

// What the word right before the path suggests: "under /x", "path=/x", "train.py /x"
int hint_of_last_word(std::string_view word, std::string_view to_word_end) noexcept {
  if (place_words.has(word)) return for_file;
  if (extension_of(to_word_end) == word && !is_served(word) && file_kind(to_word_end) != FileKind::none)
    return 2;
  return equals_ignoring_case(word, "path") ? 1 : 0;
}

// Nothing if the word tells nothing. A far word says less than a near one.
std::optional<int> word_evidence(std::string_view word, int distance, int hint) noexcept {
  if (route_words.has_any_case(word)) {
    if (hint == for_file) return 0;
    return distance <= 4 ? for_route : for_route / 2;
  }
  if (word.ends_with("dir") || (word.ends_with("file") && word != "profile"))
    return for_file;  // olddir, logfile
  if (file_words.has_any_case(word)) return distance <= 6 ? for_file : std::max(hint, 1);
  return std::nullopt;
}

// CATALINA_BASE, base_path and "location:" hold folders as often as routes.
bool is_neutral_key(std::string_view word, std::string_view before, std::string_view after,
                    int hint) noexcept {
  if (word == "location") return after.starts_with(':') || after.starts_with("\":");
  return equals_ignoring_case(word, "base") && (before.ends_with('_') || hint > 0);
}

// The nearest telling word decides.
int evidence_before(std::string_view line) noexcept {
  constexpr int reach = 14;  // a word counts 2, a Chinese character 1
  int hint = 0;
  std::string_view rest = line;
  for (int distance = 0; distance < reach && !rest.empty();) {
    const std::string_view word = last_word(rest);
    const bool is_han = script_before(rest, rest.size()) == Script::han;
    if (is_han && rest.ends_with("无法访问")) return for_file;  // how ls says "cannot access"
    rest = drop_last(rest, word.empty() ? decode_before(rest, rest.size()).size : word.size());
    if (const int evidence = is_han ? chinese_evidence(slice(line, rest.size())) : 0; evidence != 0)
      return evidence;
    if (rest.ends_with('/')) break;  // earlier words speak of that other path or route
    if (word.empty()) {
      distance += static_cast<int>(is_han);
      continue;
    }
    if (is_neutral_key(word, rest, slice(line, rest.size() + word.size()), hint)) return 0;
    if (const auto evidence = word_evidence(word, distance, hint)) return *evidence;
    if (distance == 0) hint = hint_of_last_word(word, slice(line, 0, rest.size() + word.size()));
    distance += 2;
  }
  return hint;
}

// --prefix=/x, -o /x and -I/x
bool follows_option(std::string_view line) noexcept {
  static constexpr ByteSet is_gap(" =:\"'");
  const std::string_view key = drop_trailing(line, is_gap);
  const std::string_view word = trailing(key, [](char c) { return c != ' '; });
  return word.starts_with('-') && std::ranges::any_of(word, is_letter);
}

// ./db:/x in a list of volumes, "uploads -> /x" in a listing, and df's "74% /x"
bool is_mount_or_link_target(std::string_view line) noexcept {
  if (line.ends_with(" -> ")) return holds(line, "rwx") || holds(line, ":");
  if (line.ends_with("% ")) return is_digit(last_char(drop_last(line, 2)));
  return line.ends_with(':') && trailing(line, [](char c) { return c != ' ' && c != '"'; }).starts_with("./");
}

// Here "move", "dataset" and the words of a link speak of no file: JSON Patch, HDF5 and Markdown.
bool is_of_another_tree(const Candidate& path, std::string_view line) noexcept {
  const bool names_tree =
      holds(line, "HDF5") || holds(line, "h5 ") || holds(line, "h5py") || holds(line, R"("op")");
  return (names_tree && !starts_in_usual_root(path.body())) || line.ends_with("](");
}

// As OpenAPI lists its routes. The headings of ls -R are not indented.
bool is_yaml_key(const Candidate& path, std::string_view line) noexcept {
  return !line.empty() && skip_while(line, 0, [](char c) { return c == ' '; }) == line.size() &&
         path.after().starts_with(':') && static_cast<unsigned char>(char_at(path.after(), 1)) < ' ';
}

// Routes come in company too.
bool follows_address(const Candidate& path) noexcept {
  return path.address_end > 0 && path.address_end + text_before(path).size() >= path.root.start;
}

// Counts only where no near word has decided.
int doubt_from_afar(const Candidate& path, std::string_view line) noexcept {
  const int topic =
      path.body().contains('*') ? 4 : 2;  // a pattern among routes or ignore rules is one of them
  const std::string_view top =
      slice(path.body(), 0, find_separator(path.body(), find_separator(path.body(), 1) + 1) + 1);
  const int company = top.ends_with('/') && holds(text_before(path), top) ? 4 : 1;  // more for a sibling
  return (is_among_addresses(path) ? topic : 0) + (is_yaml_key(path, line) ? 2 : 0) +
         (follows_address(path) ? company : 0);
}

std::string_view past_gap(std::string_view after) noexcept {
  static constexpr ByteSet is_gap(" \"'`:)");
  return slice(after, skip_while(slice(after, 0, 4), 0, is_gap));
}

int evidence_after(std::string_view after) noexcept {
  if (after.starts_with(":/") && char_at(after, 2) != '/') return for_file;  // a list of folders, or a mount
  const std::string_view rest = past_gap(after);
  const std::string_view word = leading(rest, is_letter);
  if (is_separator(char_at(rest, word.size())) && word != "HTTP") return 0;
  if (route_words_after.has_any_case(word)) return for_route;
  if (file_words_after.has(word)) return for_file;
  const std::string_view status = leading(rest, is_digit);
  if (status.size() == 3 && after.starts_with(' ') && status[0] >= '2' && status[0] <= '5' &&
      status[1] == '0')
    return for_route;
  if (starts_with_chinese_locative(rest)) return for_file;
  return chinese_evidence(slice(rest, rest.starts_with("这个") ? 6 : 0));
}

}  // namespace

int context_evidence(const Candidate& path) noexcept {
  const std::string_view line = line_before(path);
  if (is_of_another_tree(path, line)) return for_route / 2;
  int before = evidence_before(line);
  // Paths come in company, and as the values of options.
  if (before == 0 && ((path.follows_hidden && line.size() == path.before.size()) || follows_option(line)))
    before = for_file - 1;
  if (before == 0 && is_mount_or_link_target(line)) before = line.ends_with("% ") ? for_file : for_file - 1;
  const int near = before + evidence_after(path.after());
  if (near < 0 || near >= for_file) return std::clamp(near, -strongest_context, strongest_context);
  return near - doubt_from_afar(path, line);
}

bool starts_with_file_error(std::string_view after) noexcept {
  const auto starts = [rest = past_gap(after)](std::string_view error) {
    return starts_ignoring_case(rest, error);
  };
  return std::ranges::any_of(file_errors, starts);
}

bool starts_with_chinese_route_word(std::string_view text) noexcept {
  return chinese_route_words.prefix_of(text) > 0;
}

bool follows_http_method(const Candidate& path) noexcept {
  static constexpr ByteSet is_gap(" \t\"'`");
  const std::string_view line = drop_trailing(path.before, is_gap);
  if (line.ends_with("Disallow:") || line.ends_with("Allow:")) return true;  // robots.txt
  return is_upper(last_char(line)) && http_methods.has(trailing(line, is_word));
}

bool is_route_argument(const Candidate& path) noexcept {
  if (!is_quote(last_char(path.before))) return false;
  const std::string_view code = drop_last(path.before);
  if (code.ends_with('=')) return route_attributes.has(trailing(drop_last(code), is_letter));
  if (code.ends_with("replace("))
    return code.ends_with("router.replace(") || code.ends_with("location.replace(");
  return code.ends_with('(') && !code.ends_with("Paths.get(") &&
         route_calls.has_any_case(last_word(drop_last(code)));
}

bool is_module_specifier(const Candidate& path) noexcept {
  // Godot's $"../Hud", unlike a C# string that interpolates or names a file
  if (path.before.ends_with("$\""))
    return path.root.base == Base::cwd && path.is_plain && path.after().starts_with('"') &&
           !has_extension(path.body());
  if (!is_quote(last_char(path.before))) return path.before.ends_with("url(");
  if (path.before.ends_with('`') && !path.before.ends_with("(`")) return false;  // Markdown, not a template
  const std::string_view line = line_before(path);
  const std::string_view code =
      drop_trailing(drop_last(line), [](char c) { return c == ' ' || c == '(' || c == '='; });
  const std::string_view keyword = trailing(code, is_word);
  const std::string_view lead = drop_last(code, keyword.size());
  if (keyword == "from")
    return holds(lead, "import ") || holds(lead, "export ") || holds(lead, "}") ||
           std::ranges::none_of(lead, is_letter);
  if (keyword == "resolve") return lead.ends_with("require.") || lead.ends_with("Can't ");
  if (keyword == "use" || keyword == "forward") return lead.ends_with('@');
  if (keyword == "export" || keyword == "part") return std::ranges::none_of(lead, is_letter);  // Dart
  return import_calls.has(keyword) || code.ends_with("find module");
}

}  // namespace hush
