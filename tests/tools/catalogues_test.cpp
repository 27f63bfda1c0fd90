// tools/catalogues, on a small tree with one language.
#include "launcher/plugin/workbench.hpp"

using namespace parlor::test;

namespace {

struct TranslatedTree {
  TranslatedTree() {
    bench.put("launcher/hello.cpp", R"(auto a = tr("Hello, {name}.");)");
    bench.put("sdk/include/words.hpp", "");
    bench.put("plugins/nim/plugin.cpp", R"(auto a = phrase("Heap");)");
    const Ran made =
        bench.run("mkdir tools && cp '" PARLOR_SOURCE_DIR
                  "/tools/catalogues' tools && tools/catalogues add de && "
                  R"(sed -i '/^msgid "Hello/{n;s/""/"Hallo, {name}."/}' launcher/po/de.po && )"
                  R"(sed -i '/^msgid "Heap/{n;s/""/"Haufen"/}' plugins/nim/po/de.po)");
    INFO(made.error);
    REQUIRE(made.status == 0);
  }

  Ran checked_after(const std::string& change) const {
    return bench.run(change + " && tools/catalogues check");
  }

  Workbench bench;
};

}  // namespace

TEST_CASE("finished catalogues pass their check, and an update leaves them so") {
  const Ran ran = TranslatedTree().checked_after("tools/catalogues update");
  INFO(ran.out << ran.error);
  CHECK(ran.status == 0);
}

TEST_CASE("the catalogues' check names each kind of fault") {
  const auto [change, complaint] = GENERATE(table<std::string, std::string>({
      {"sed -i s/Heap/Pile/ plugins/nim/plugin.cpp", "plugins/nim/po/de.po is stale at \"Pile\""},
      {"sed -i s/Heap/Heaps/ plugins/nim/plugin.cpp && tools/catalogues update",
       "\"Heaps\" is not translated"},
      {"sed -i 's/Hallo, {name}/Hallo, {Name}/' launcher/po/de.po", "placeholders that do not"},
      {"sed -i 's/Hallo, {name}/Hallo/' launcher/po/de.po", "placeholders that do not match"},
      {"rm plugins/nim/po/de.po", "plugins/nim/po/de.po is missing"},
  }));
  const Ran ran = TranslatedTree().checked_after(change);
  INFO(change << ran.error);
  CHECK(ran.status == 1);
  CHECK_THAT(ran.out, mentions(complaint));
}
