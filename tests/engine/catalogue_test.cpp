// The order of the lemmas, the references between them, and selection.
#include "sgdcheck/check/catalogue.hpp"

#include "tests/support/lemmas.hpp"

namespace tests {
namespace {

Lemma at(const char* file, int line, const char* id, Strings used = {}) {
  return {.file = file, .line = line, .id = id, .uses = std::move(used)};
}

Strings ids(const std::vector<Lemma>& lemmas) {
  Strings all(lemmas.size());
  std::ranges::transform(lemmas, all.begin(), &Lemma::id);
  return all;
}

Strings order(std::vector<Lemma> lemmas) { return ids(in_proof_order(std::move(lemmas))); }

std::string complaint(const std::vector<Lemma>& lemmas) {
  return refusal<UsageError>([&] { return in_proof_order(lemmas); });
}

constexpr int line_of_the_erratum = __LINE__ + 1;
FALSE_CLAIM("catalogue.macro.erratum", uses("a.one", "a.two"), repaired_by("a.three")) {}

TEST(Catalogue, TheMacroRecordsThePlaceAndTheAttributes) {
  const Lemma& erratum = lemma("catalogue.macro.erratum");
  EXPECT_TRUE(erratum.file.ends_with("catalogue_test.cpp"));
  EXPECT_EQ(erratum.line, line_of_the_erratum);
  EXPECT_EQ(erratum.expected, Verdict::refuted);
  EXPECT_EQ(erratum.uses, (Strings{"a.one", "a.two"}));
  EXPECT_EQ(erratum.repaired_by, "a.three");
  EXPECT_EQ(erratum.proof(), "catalogue");
}

TEST(Catalogue, UnrelatedLemmasGoByFileAndLine) {
  EXPECT_EQ(order({at("2.cpp", 1, "p.a"), at("1.cpp", 10, "p.b"), at("1.cpp", 9, "p.c")}),
            (Strings{"p.c", "p.b", "p.a"}));
}

TEST(Catalogue, ALemmaFollowsThoseItUsesHoweverTheyRegistered) {
  std::vector lemmas{at("1.cpp", 1, "p.a", {"p.b", "p.c"}), at("1.cpp", 2, "p.b", {"p.d"}),
                     at("1.cpp", 3, "p.c", {"p.d"}), at("1.cpp", 4, "p.d")};
  do {
    EXPECT_EQ(order(lemmas), (Strings{"p.d", "p.b", "p.c", "p.a"}));
  } while (std::ranges::next_permutation(lemmas, {}, &Lemma::id).found);
}

TEST(Catalogue, AProofFollowsTheWholeOfAProofThatItDrawsOn) {
  EXPECT_EQ(order({at("a.cpp", 1, "a.first"), at("a.cpp", 2, "a.second", {"z.used"}),
                   at("z.cpp", 1, "z.used"), at("z.cpp", 2, "z.unused")}),
            (Strings{"z.used", "z.unused", "a.first", "a.second"}));
}

TEST(Catalogue, TwoProofsMayDrawOnEachOther) {
  EXPECT_EQ(order({at("a.cpp", 1, "a.top", {"b.middle"}), at("a.cpp", 2, "a.base"),
                   at("b.cpp", 1, "b.middle", {"a.base"})}),
            (Strings{"a.base", "b.middle", "a.top"}));
}

TEST(Catalogue, ADuplicateIdIsRefusedWithBothPlaces) {
  EXPECT_TRUE(in_order(complaint({at("1.cpp", 3, "p.a"), at("2.cpp", 8, "p.a")}),
                       {"p.a", "twice", "1.cpp:3", "2.cpp:8"}));
}

TEST(Catalogue, AnIdIsOneWord) {
  EXPECT_TRUE(in_order(complaint({at("1.cpp", 3, "two words")}), {"1.cpp:3", "one word"}));
  EXPECT_TRUE(in_order(complaint({at("1.cpp", 3, "")}), {"1.cpp:3", "one word"}));
}

TEST(Catalogue, AnUnknownReferenceIsRefused) {
  EXPECT_TRUE(in_order(complaint({at("1.cpp", 1, "p.a", {"p.typo"})}), {"p.a", "p.typo"}));
  Lemma erratum = at("1.cpp", 1, "p.erratum");
  erratum.repaired_by = "p.typo";
  EXPECT_TRUE(in_order(complaint({erratum}), {"p.erratum", "p.typo"}));
}

TEST(Catalogue, ACycleIsRefusedWithJustItsMembers) {
  EXPECT_EQ(complaint({at("1.cpp", 1, "p.entry", {"p.a"}), at("1.cpp", 2, "p.a", {"p.b"}),
                       at("1.cpp", 3, "p.b", {"p.a"})}),
            "circular argument: p.a uses p.b uses p.a");
  EXPECT_EQ(complaint({at("1.cpp", 1, "p.a", {"p.a"})}), "circular argument: p.a uses p.a");
}

Strings selected(const Strings& patterns) {
  return ids(select_lemmas({at("1.cpp", 1, "p.rate"), at("1.cpp", 2, "p.rate-2"),
                            at("1.cpp", 3, "q.rate"), at("1.cpp", 4, "q.x[0]")},
                           patterns));
}

TEST(Selection, TakesIdsAndGlobsOnceEachAndInTheCataloguesOrder) {
  EXPECT_EQ(selected({}).size(), 4U);
  EXPECT_EQ(selected({"p.rate"}), Strings{"p.rate"});
  EXPECT_EQ(selected({"q.x[0]"}), Strings{"q.x[0]"});
  EXPECT_EQ(selected({"q.rate", "p.*", "p.rate"}), (Strings{"p.rate", "p.rate-2", "q.rate"}));
}

TEST(Selection, EveryPatternMustMatch) {
  EXPECT_TRUE(contains(refusal<UsageError>([] { return selected({"p.*", "r.*"}); }), "'r.*'"));
  EXPECT_TRUE(contains(refusal<UsageError>([] { return selected({"rate"}); }), "try '*rate*'"));
}

TEST(Selection, AnEmptyCatalogueIsRefused) {
  EXPECT_TRUE(contains(refusal<UsageError>([] { return select_lemmas({}, {}); }), "no lemma"));
}

}  // namespace
}  // namespace tests
