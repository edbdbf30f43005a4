// Chinese has no gaps between words, so a name ends where a word that belongs to sentences begins.
#include "paths/chinese.hpp"

#include "text/script.hpp"
#include "text/word_set.hpp"

namespace hush {
namespace {

// Words of names that start with, or hold, a character of the lists below.
constexpr WordSet name_words(
    "我的 新建文件夹 未命名文件夹 下载 下半年 下游 下单 上海 上传 上半年 上线 上游 线上 线下 中心 中文 "
    "中国 中期 中学 中台 中间件 里程 阿里 在线 和平 有限 有道 了解 就业 被动 还款 还原 再生 目的 标的 "
    "是非 供给 酒吧 贴吧 那曲 成都 首都 都市 签到 到货 内部 内容 国内 室内 后端 后台 前端 前台 售后 售前 "
    "时间 时序 临时 用户 应用 通用 常用 所有权 上午 下午 中午 上册 下册 上学期 下学期 需求 要求 重要 主要 "
    "摘要 纪要 概要 要点 想法 思想 理想 联想 被试 被告 被保 专用 备用 费用 信用 试用 自用 所在 现有 私有 "
    "国有 售中 初中 高中 期中 途中 晚上 早上 网上 乡下");

// Phrases that are prose wherever they stand.
constexpr WordSet phrases(
    "里的 下的 中的 上的 内的 里面 下面 上面 底下 里边 下边 里有 下有 中有 里找 下找 这个 那个 这里 那里 "
    "这些 这份 这两 这种 这样 "
    "目录下 目录里 目录中 目录的 文件夹下 文件夹里 文件夹中 文件夹的 路径下 复制到 拷贝到 拷到 移动到 移到 "
    "挪到 搬到 放到 存到 "
    "保存到 迁移到 同步到 上传到 导出到 输出到 解压到 挂载到 映射到 改成 改为 换成 然后 但是 可是 不是 还是 "
    "就是 或者 以及 "
    "帮我 怎么 为什么 是不是 能不能 有没有 找不到 不存在 打不开 的时候 之后 再执行 再运行 迁到 传到 跳到 "
    "变成 复制过来 拷过来 拷贝过来 输出目录 目标目录 输入目录 源目录 以后就 切到 切换到 跳转到 转发到 代理到 "
    "重定向到 传上去");

// Prose unless the word is complete.
constexpr WordSet particles(
    "即可 整个 绝对 试试 连不上 读不到 读不了 写不进 删不掉 进不去 读文件 写文件 写东西 访问不 起服务 "
    "的 了 是 里 这 那 吗 呢 吧 啊 呀 把 就 也 都 但 还 再 被 给 没 不 很 太 却 又 才 请 我 你 它 已经 "
    "一直 总是 现在 以后 之前 之下 下所有 所有 报错 提示 显示 失败 出错 无法 可以 应该 需要 看看 看下 "
    "看一 占了 占用 作为 当作 只有 只能 如果 因为 所以 而且 并且 其中 存在 什么 哪 怎 删掉 删除 打开 读取 "
    "执行 运行 带中文 下新建 下创建 两个 几个 三个 开头 特别 有新 谢谢 要 想 会报 每个 每次 每天 全部 "
    "一样 好像 突然 居然 竟然 根本 经常 老是 到底 咋 啥 麻烦 顺便 先把 记得 直接 开始 全是 都是");

// Prose only at the end of a run of Chinese, since names hold them too.
constexpr WordSet connectives("下 中 上 内 和 与 跟 及 或 到 至 在 有 时 后 前 去 为 从 用");
constexpr WordSet folder_nouns("目录 文件夹 路径");

constexpr WordSet interjections("啦 哦 呀 哈 呢 吧 嘛 咯 喔 哟 啊 嘞 哒 谢");

constexpr WordSet locatives("里 下 底下");
constexpr WordSet suffix_nouns(
    "旧版 新版 老版 原版 终版 最终版 正式版 测试版 修改版 副本 资料 教程 课程 课件 笔记 作业 毕设 课设 "
    "大作业 素材 公司 客户 实验 练习 学习 论文 报告 报表 合同 发票 照片 图纸 方案 期末 季度 年度");

constexpr WordSet leads(
    "在 到 至 从 把 将 是 的 和 与 跟 及 或 于 为 成 看 下 开 取 读 写 用 行 入 进 去 往 向 给 除 改 了 录 "
    "径 考 照 查 载 有 放 存 问 个");

bool starts_prose(std::string_view word, std::size_t at, bool is_complete) noexcept {
  const std::string_view rest = slice(word, at);
  if (phrases.prefix_of(rest) > 0) return true;
  const bool opens_run = script_before(word, at) != Script::han;
  if (is_complete && at > 0) return is_lower(word[at - 1]) && connectives.has(rest);  // /login和/static
  if (const std::size_t size = particles.prefix_of(rest); size > 0) {
    return !is_complete || (script_at(word, at + size) != Script::han && char_at(word, at + size) != '.');
  }
  if (const std::size_t size = connectives.prefix_of(rest); size > 0) {
    const bool closes_run = script_at(word, at + size) != Script::han && at != size;  // 实时 is one word
    return (closes_run && (!is_complete || size != word.size())) || (opens_run && at > 0) ||
           (!is_complete && particles.prefix_of(slice(rest, size)) > 0 &&
            locatives.prefix_of(slice(rest, size)) == 0);
  }
  return at > 0 && folder_nouns.prefix_of(rest) > 0;
}

}  // namespace

std::size_t chinese_prose_start(std::string_view word, std::size_t from, bool is_complete) noexcept {
  for (std::size_t at = from; at < word.size();) {
    std::size_t size = decode_at(word, at).size;
    if (script_at(word, at) == Script::han) {
      const std::size_t name = name_words.prefix_of(slice(word, at));
      if (name == 0 && starts_prose(word, at, is_complete)) return at;
      size = std::max(size, name);
    }
    at += size;
  }
  return word.size();
}

bool starts_with_chinese_noun(std::string_view text) noexcept { return suffix_nouns.prefix_of(text) > 0; }

bool starts_with_chinese_locative(std::string_view text) noexcept {
  return locatives.prefix_of(text) > 0 ||
         folder_nouns.prefix_of(slice(text, text.starts_with("这个") ? 6 : 0)) > 0;
}

bool ends_in_chinese_interjection(std::string_view text) noexcept {
  return interjections.has(slice(text, text.size() - 3));
}

bool ends_in_chinese_lead(std::string_view text) noexcept { return leads.has(slice(text, text.size() - 3)); }

}  // namespace hush
