#include <gtest/gtest.h>

#include "paths/marked.hpp"

namespace hush {
namespace {

PlaceholderFormat format_of(std::string_view format) { return PlaceholderFormat::parse(format).value(); }

TEST(PlaceholderFormat, ANumberTakesEveryDigit) {
  for (const char* format : {"[PATH_{n}]", "PATH_{n}", "{n}_PATH"}) {
    EXPECT_EQ(format_of(format).find("x " + format_of(format).spell(110) + " y", 0)->number, 110U) << format;
  }
}

TEST(PlaceholderFormat, AnAmbiguousFormatIsRefusedByName) {
  for (const char* format : {"PATH", "{n}", "{n}{n}x", "P1{n}", "P{n}0", "P\n{n}"}) {
    EXPECT_TRUE(PlaceholderFormat::parse(format).error().starts_with("anonymizer.placeholderFormat"))
        << format;
  }
}

TEST(PlaceholderFormat, HoldsBackOnlyWhatMayBecomeAPlaceholder) {
  EXPECT_EQ(format_of("[PATH_{n}]").unfinished_tail("ab [PATH_1"), 3U);
  EXPECT_EQ(format_of("[PATH_{n}]").unfinished_tail("ab [PATH_1]"), 11U);
  EXPECT_EQ(format_of("[PATH_{n}]").unfinished_tail("ab [PX"), 6U);
  EXPECT_EQ(format_of("P{n}").unfinished_tail("ab P1"), 3U);
  EXPECT_EQ(format_of("__P{n}__").unfinished_tail("__P1__"), 6U);
}

TEST(PlaceholderTable, TheSameSpellingKeepsItsNumber) {
  PlaceholderTable table;
  const auto first = table.issue("/a");
  EXPECT_EQ(table[table.issue("/b")].number, 2U);
  EXPECT_EQ(table.issue("/a"), first);
}

TEST(PlaceholderTable, ANumberNeverMeansTwoPaths) {
  PlaceholderTable table;
  EXPECT_TRUE(table.adopt(5, "/a"));
  EXPECT_FALSE(table.adopt(5, "/b"));
  table.skip_to(2);
  EXPECT_EQ(table[table.issue("/b")].number, 6U);
}

TEST(PlaceholderTable, AHugeNumberInTheTextDoesNotUseUpTheDigits) {
  PlaceholderTable table;
  table.reserve(999'999'999'999'999);
  table.reserve(7);
  EXPECT_EQ(table.next(), 8U);
}

TEST(Choices, AKeptSpellingStaysAndOthersDoNot) {
  expect_marked(on_linux(), {"/srv/a ⟦/srv/a/b⟧ /srv/a"}, {.keep = {"/srv/a"}, .hide = {}});
}

TEST(Choices, AChosenTextIsHiddenEverywhereButInAPlaceholder) {
  expect_marked(on_linux(), {"⟦Acme⟧ ⟦/srv/Acme/x⟧ ./⟦Acme⟧/y", "⟦PATH⟧ [PATH_1]", "⟦/srv/b.txt and more⟧"},
                {.keep = {}, .hide = {"Acme", "PATH", "txt and more"}});
}

// Among this many spellings, several pairs share their 32-bit hash.
TEST(PlaceholderTable, SpellingsWithOneHashKeepTheirOwnEntries) {
  constexpr PlaceholderTable::Index count = 250'000;
  const auto spelling = [](PlaceholderTable::Index index) { return "/srv/acme/" + std::to_string(index); };
  PlaceholderTable table;
  for (PlaceholderTable::Index index = 0; index < count; ++index) {
    ASSERT_FALSE(table.has(spelling(index)));
    ASSERT_EQ(table.issue(spelling(index)), index);
  }
  for (PlaceholderTable::Index index = 0; index < count; ++index)
    ASSERT_EQ(table.issue(spelling(index)), index);
}

}  // namespace
}  // namespace hush
