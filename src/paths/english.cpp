#include "paths/english.hpp"

#include "text/word_set.hpp"

namespace hush {
namespace {

constexpr WordSet links("a an and at by for from in of on the to vs with me");

// Words that are nouns too (build, report, test, copy) are left out, since names are made of those.
constexpr WordSet prose(
    "about above after again against all already also although always am any anymore anyway are aren't as "
    "because been before being below between both but can can't cannot could couldn't currently did "
    "didn't directly do does doesn't don't during each either else even ever every except had has hasn't "
    "have haven't he help here how however i i'd i'll i'm i've if inside instead into is isn't it it's "
    "its just let let's like manually may maybe might must never no nor not nothing now ok okay once only "
    "onto or otherwise our outside over per please pls plus rather really right same she should shouldn't "
    "since so some somehow still such than thanks that that's their them then there these they this those "
    "though through thx too under unless until up us using versus via was wasn't we were what what's when "
    "whenever where whereas whether which while who whose why will within without won't would wouldn't "
    "yet you your today yesterday tomorrow out off down back away recursively successfully add added adds "
    "appears become becomes breaks broke called calls cat cd changed check compare complains contain "
    "containing contains convert crashed crashes create created creates delete deleted denied died dies "
    "disappeared done edit exist existed exists exited exits expected explain fail failed failing fails "
    "find finds fix found get gets give gives go goes gone got grep hangs holds ignored ignores imported "
    "includes installed keep keeps lacks lives loaded loads look looking looks ls make makes matches "
    "means missing modified mounted move moved need needs opened opens owned points prints put ran read "
    "reads refused remove removed rename replace required requires return returned returns rm run running "
    "runs said saved says see seems shows sits skipped started starts stays stopped stops succeeded "
    "summarise summarize takes tell throws took tried tries try turn update updated use used uses want "
    "wants went worked works write writes written wrote error warning line exit enoent eacces eperm sudo "
    "npm npx git pip folder directory directories dir subfolder path first twice everything anything "
    "something whatever overnight nightly automatically completely entirely alone itself later earlier "
    "forever fine empty belongs eats fills grows happens matters mirrors shadows vanished wins around "
    "across along near beside behind beyond despite upon toward towards next module package binary "
    "executable repo repository exceeds lol btw thru tho imo idk plz times safe hmm haha wont dont cant "
    "doesnt didnt isnt wasnt arent im ive thats whats theres depending according regarding including last "
    "endpoint nohup skips");

}  // namespace

EnglishWord classify_english(std::string_view word) noexcept {
  if (links.has_any_case(word)) return EnglishWord::link;
  return prose.has_any_case(word) ? EnglishWord::prose : EnglishWord::other;
}

}  // namespace hush
