// Compiled catalogues, plural rules, and translating finished English.
#include <parlor/random.hpp>

#include "base/language.hpp"
#include "base/text.hpp"
#include "launcher/base/mo_file.hpp"
#include "support/catch.hpp"

using namespace parlor;
using base::MessageCatalogue;
using base::PluralRule;

namespace {

constexpr const char* polish =
    "Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 "
    ": 2;\n";

const std::map<std::string, std::string> sample = {
    {"", polish},
    {"Red", "Czerwony"},
    {"key\4Home", "Pocz"},
    {"Home", "Dom"},
    {"{count} disc|{count} discs", "jeden pionek|{count} pionki|{count} pionków"},
    {"the rook on {square}", "wieża na {square}"},
    {"It blocks {side}'s {line}.", "{line} ({side}) zablokowane."},
    {"four in a row", "cztery w rzędzie"},
    {"{piece} is pinned.", "Związana jest {piece}."},
    {"{item}, {rest}", "{item}; {rest}"},
    {"{from} to {to}", "na {to} z {from}"},
    {"{move}, check", "{move}, szach"},
    {"{text} is no move.", "{text} to nie ruch."},
    {"{name} has left the table.", "{name} odchodzi od stołu."},
    {"It failed: {cause}", "Błąd: {cause}"}};

std::string translate(const std::string& english,
                      const std::map<std::string, std::string>& messages = sample,
                      const base::Customs& customs = {}) {
  return base::Phrasebook({*MessageCatalogue::read(test::mo_file(messages))}, customs)
      .translate(english)
      .value_or("-");
}

/// Speaks a language for as long as it lives.
struct Speaking {
  explicit Speaking(const std::map<std::string, std::string>& messages, bool remembers = false) {
    base::speak(std::make_shared<base::Language>(base::Language::Sources{
        "pl", MessageCatalogue::read(test::mo_file(messages)), {}, remembers}));
  }
  Speaking(const Speaking&) = delete;
  Speaking& operator=(const Speaking&) = delete;
  ~Speaking() { base::speak(nullptr); }
};

}  // namespace

TEST_CASE("plural rules give the forms that Unicode's charts list") {
  const auto forms = [](const char* header, std::initializer_list<std::uint64_t> counts) {
    std::string found;
    for (const auto count : counts)
      found += std::to_string(PluralRule::read(header)->form_for(count));
    return found;
  };
  CHECK(forms("Language: en\n", {0, 1, 2}) == "101");
  CHECK(forms("Plural-Forms: nplurals=1; plural=0;", {0, 1, 2}) == "000");
  CHECK(forms("Plural-Forms: nplurals=2; plural=(n > 1);", {0, 1, 2}) == "001");
  CHECK(forms(polish, {1, 2, 4, 5, 12, 22, 112, 0}) == "01122122");
  CHECK(forms("Plural-Forms: nplurals=6; plural=n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && "
              "n%100<=10 ? 3 : n%100>=11 ? 4 : 5;",
              {0, 1, 2, 3, 10, 11, 99, 100, 102, 103, 111}) == "01233445534");
  CHECK(forms("Plural-Forms: nplurals=9; plural=10 - n - 2 * !0 + 4 / 2 - n / 0;", {3, 1}) == "70");
}

TEST_CASE("a malformed plural rule is refused") {
  for (const std::string& rule :
       std::vector<std::string>{"nplurals=0; plural=0;", "nplurals=2;", "nplurals=2; plural=n ? 1;",
                                "nplurals=2; plural=(n;", "nplurals=2; plural=n n;",
                                "nplurals=2; plural=m;", "nplurals=INTEGER; plural=EXPRESSION;",
                                "nplurals=2; plural=" + std::string(100'000, '(')}) {
    CAPTURE(rule.substr(0, 50));
    CHECK_FALSE(PluralRule::read("Plural-Forms: " + rule));
  }
}

TEST_CASE("a catalogue is read in either byte order, with contexts and plurals") {
  const auto catalogue = MessageCatalogue::read(test::mo_file(sample, GENERATE(false, true)));
  REQUIRE(catalogue);
  CHECK(catalogue->find({"", "Home"}) == "Dom");
  CHECK(catalogue->find({"key", "Home"}) == "Pocz");
  CHECK(catalogue->find({"", "{count} disc", "{count} discs", 5}) == "{count} pionków");
  CHECK(catalogue->find({"", "Blue"}).empty());
}

TEST_CASE("a catalogue that is cut short anywhere is refused, and a garbled one does no harm") {
  const std::string whole = *test::mo_file(sample);
  for (std::size_t size = 0; size < whole.size(); ++size) {
    CHECK_FALSE(MessageCatalogue::read(std::make_shared<std::string>(whole.substr(0, size))));
  }
  int refused = 0;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    auto bytes = std::make_shared<std::string>(whole);
    (*bytes)[mix(seed) % whole.size()] = static_cast<char>(mix(~seed));
    const auto catalogue = MessageCatalogue::read(bytes);
    refused += catalogue ? 0 : 1;
    if (!catalogue) continue;
    const auto said =
        base::Phrasebook({*catalogue}, {}).translate("It blocks Red's four in a row.");
    CHECK(base::is_text(said.value_or("")));
  }
  CHECK(refused > 100);
}

TEST_CASE("a translation with a strange placeholder or too few forms is left out") {
  const Speaking polish_now({{"", polish},
                             {"Hello, {name}.", "Cześć, {imię}."},
                             {"{count} day|{count} days", "dzień|dni"},
                             {"Yes", "Tak"}});
  CHECK(tr("Hello, {name}.", arg<"name">("Ola")) == "Hello, Ola.");
  CHECK(tr_count("{count} day", "{count} days", 2) == "2 days");
  CHECK(tr("Yes") == "Tak");
  const base::InEnglish for_a_file;
  CHECK(tr("Yes") == "Yes");
}

TEST_CASE("numbers are written in the language's way") {
  const Speaking german({{"sign between thousands\4,", "."}, {"decimal sign\4.", ","}});
  CHECK(base::count_text(1'234'567) == "1.234.567");
  CHECK(base::count_text(999) == "999");
  CHECK(base::decimal_text(9.5, 1) == "9,5");
}

TEST_CASE("for a script, words lead back to their English") {
  const Speaking polish_now({{"More {setting}", "Więcej: {setting}"}, {"Volume", "Głośność"}},
                            true);
  const std::string label = tr("More {setting}", arg<"setting">(tr("Volume")));
  CHECK(label == "Więcej: Głośność");
  CHECK(base::spoken_language()->english_of(label) == "More Volume");
  CHECK(base::spoken_language()->english_of("Ola") == "Ola");
}

TEST_CASE("finished English is translated by the messages that it was made from") {
  CHECK(translate("Red") == "Czerwony");
  CHECK(translate("1 disc") == "jeden pionek");
  CHECK(translate("22 discs") == "22 pionki");
  CHECK(translate("It blocks Red's four in a row.") == "Cztery w rzędzie (Czerwony) zablokowane.");
  CHECK(translate("The rook on e4 is pinned.") == "Związana jest wieża na e4.");
  CHECK(translate("Four in a row") == "Cztery w rzędzie");
  CHECK(translate("Red, 5 discs, the rook on a1") == "Czerwony; 5 pionków; wieża na a1");
  CHECK(translate("g1 to f3, check") == "na f3 z g1, szach");
  CHECK(translate("e4 is no move. The rook on a1 is pinned.") ==
        "e4 to nie ruch. Związana jest wieża na a1.");
}

TEST_CASE("what somebody typed stays as it is, and nothing is half translated") {
  CHECK(translate("\"Red, Red\" is no move.") == "\"Red, Red\" to nie ruch.");
  CHECK(translate("It failed: out of cheese") == "Błąd: out of cheese");
  CHECK(translate("The pawn on e4 is pinned.") == "-");
  CHECK(translate("Click a column to drop a disc") == "-");
  CHECK(translate("many discs") == "-");
  CHECK(translate("Fox, Geese") == "-");
  CHECK(translate("Fox has left the table.") == "Fox odchodzi od stołu.");
}

TEST_CASE("a catalogue that is made to explode gives a text of bounded length") {
  std::map<std::string, std::string> messages{{"a", "b"}, {"{x}a{y}a{z}a{w}!", "{x}"}};
  messages["({x})"] = "{x}{x}{x}{x}{x}{x}{x}{x}";
  CHECK(translate(std::string(4000, 'a') + "!", messages).size() < 10'000);
  CHECK(translate(std::string(60, '(') + 'a' + std::string(60, ')'), messages).size() < 10'000);
}

TEST_CASE(
    "from right to left each argument is isolated, and the pseudo-language keeps it as it is") {
  const std::string said = translate("11-15 is no move.", sample, {.right_to_left = true});
  CHECK(said ==
        "\xe2\x81\xa8"
        "11-15\xe2\x81\xa9 to nie ruch.");
  CHECK(base::without_isolation(said) == "11-15 to nie ruch.");
  CHECK(translate("the rook on e4", sample, {.pseudo = true}) == "⟦ťĥéé ŕóóóķ óń e4⟧");
}
