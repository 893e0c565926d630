// The page that --html writes, read as text. html_in_browser.cpp renders it.
#include "tests/cli/page.hpp"
#include "tests/cli/report.hpp"

namespace tests {
namespace {

Page drawn(const std::string& id) { return page_of(PAGE_FIXTURE_PROGRAM, {"check", id}); }

// The heights, in the picture, of the first path of this class.
std::vector<double> heights(const std::string& card, const std::string& name) {
  const std::string path = between(card, "<path class=\"" + name + '"', "/>");
  std::vector<double> all;
  for (std::size_t at = path.find(','); at != std::string::npos; at = path.find(',', at + 1)) {
    all.push_back(std::stod(path.substr(at + 1)));
  }
  return all;
}

TEST(Html, RefersToNoOtherFileAndKeepsKatexsLicence) {
  const Page page = page_of(FIXTURE_PROGRAM, {"check", "good.*"});
  EXPECT_TRUE(exits_with(0, page));
  const std::string head = between(page.html, "<head>", "</head>");
  EXPECT_GT(count_of(head, "url(data:font/woff2;base64,d09GMg"), 10);
  EXPECT_EQ(count_of(head, "url("), count_of(head, "url(data:") + count_of(head, "url(#"));
  EXPECT_EQ(count_of(page.content(), "href="), count_of(page.content(), "href=\"#"));
  EXPECT_EQ(count_of(page.html, "<script"), count_of(page.html, "<script>"));
  EXPECT_EQ(count_of(page.html, "<link"), 0);
  EXPECT_TRUE(in_order(page.content(), {"KaTeX", "Khan Academy", "Permission is hereby granted"}));
}

TEST(Html, ColoursEachNodeByItsVerdictAndIsWrittenOnFailure) {
  const Page page = page_of(FIXTURE_PROGRAM, {"check", "good.*", "bad.*"});
  EXPECT_TRUE(exits_with(1, page));
  for (const char* node :
       {R"(node held"><title>good.square)", R"(node refuted"><title>good.erratum)",
        R"(node refuted unexpected"><title>bad.root)",
        R"(node inconclusive unexpected"><title>bad.vacuous)",
        R"(node error unexpected"><title>bad.crashes)",
        R"(node held unexpected"><title>bad.true-erratum)"}) {
    EXPECT_TRUE(contains(page.content(), node));
  }
  EXPECT_EQ(count_of(page.content(), R"(<path class="use" d="M)"), 2);
  EXPECT_EQ(count_of(page.content(), R"(<path class="repair" d="M)"), 1);
  EXPECT_TRUE(contains(page.card("bad.throws"), "a &quot;quoted&quot; complaint"));
  EXPECT_TRUE(contains(page.card("bad.vacuous"), "CLAIM(x &lt;= 0)"));
}

TEST(Html, ShowsAUsedLemmaThatWasNotSelectedWithoutALink) {
  const std::string content = page_of(FIXTURE_PROGRAM, {"check", "good.young"}).content();
  EXPECT_TRUE(contains(content, "good.square: not in this report"));
  EXPECT_EQ(count_of(content, "#lemma-good.square"), 0);
}

TEST(Html, ACheckShowsCasesTightnessAndHypotheses) {
  const Page page = page_of(FIXTURE_PROGRAM, {"check", "good.*"});
  EXPECT_TRUE(in_order(page.card("good.young"), {"Cases", "Tightness", "sharp to k = "}));
  EXPECT_TRUE(contains(page.card("good.tangent"), R"(chip assumed">f.convex)"));
  EXPECT_TRUE(contains(page.content(), "audit --html"));
}

TEST(Html, AnAuditMarksTheNeededHypothesesAndTheBestConstant) {
  const Page page = page_of(FIXTURE_PROGRAM, {"audit", "good.tangent", "good.young"});
  EXPECT_TRUE(contains(page.card("good.tangent"), R"(chip needed">f.convex)"));
  EXPECT_TRUE(contains(page.card("good.young"), "refuted at k = 0.99"));
  EXPECT_EQ(count_of(page.content(), "audit --html"), 0);
}

TEST(Html, SaysHowTheLemmasWereAltered) {
  const Page page = page_of(FIXTURE_PROGRAM, {"check", "good.tangent", "--drop", "convex"});
  EXPECT_TRUE(contains(page.content(), "--drop f.convex"));
  EXPECT_TRUE(contains(page.card("good.tangent"), R"(chip dropped">f.convex)"));
}

TEST(Html, AListingStatesEveryBuiltInLemmaFromItsNoteAndGivesNoVerdict) {
  const Page page = page_of(SGDCHECK_PROGRAM, {"list"});
  const std::string content = page.content();
  const int lemmas = count_of(content, "<article");
  EXPECT_EQ(lemmas, std::ssize(lines_of(page.out)));
  EXPECT_EQ(count_of(content, "<strong>Statement.</strong>") +
                count_of(content, "<strong>Claim.</strong>"),
            lemmas);
  EXPECT_EQ(count_of(content, "<strong>Hypotheses.</strong>"),
            count_of(content, "<strong>Statement.</strong>"));
  for (const char* absent : {"<strong>Proof.</strong>", "$", "node held", "Not drawn"}) {
    EXPECT_EQ(count_of(content, absent), 0) << absent;
  }
  EXPECT_TRUE(contains(page.card("convex.liminf-rate"), R"(tex displayed">\min_{K \le n)"));
  EXPECT_TRUE(in_order(content, {"<nav>", ">Almost-sure convergence", ">The rate on nonconvex",
                                 "</nav>", "Mourad", "Lin, 2023", "<article"}));
  EXPECT_TRUE(in_order(content, {"Setting and notation", "<td>U</td>"}));
}

TEST(Html, AnAuthorsLemmaShowsItsClaimsEvenUnderABuiltInId) {
  const std::string card = drawn("convex.main").card("convex.main");
  EXPECT_TRUE(contains(card, "CLAIM(abs(given.real(&quot;x&quot;)) &gt;= 0)"));
  EXPECT_EQ(count_of(card, "Statement."), 0);
}

TEST(Html, DrawsACounterexampleToAUsersFileAndNamesItsSavedCase) {
  const Scratch scratch;
  const std::string file = scratch / "mine.cpp";
  ASSERT_TRUE(exits_with(0, execute(SGDCHECK_PROGRAM, {"new", file})));
  const Page page = page_of(SGDCHECK_PROGRAM, {"check", file, "--tighten", "0.9"},
                            {{"XDG_CACHE_HOME=" BUILD_DIR "/cache"}});
  EXPECT_TRUE(in_order(page.card("my.one-step"),
                       {"CLAIM(next", "Saved case", R"(<path class="function")"}));
}

TEST(Html, DrawsACounterexampleOnALineOrAPlaneOnly) {
  const Page page = drawn("drawn.*");
  const std::string step = R"(<path class="iterates headed")";
  EXPECT_TRUE(in_order(page.card("drawn.line"), {"CLAIM(f.distance(y)", "Counterexample",
                                                 R"(<path class="function")", step}));
  EXPECT_TRUE(in_order(page.card("drawn.plane"), {R"(<path class="contour")", step}));
  EXPECT_TRUE(in_order(page.card("drawn.space"), {"Counterexample", "Not drawn, since d &gt; 2"}));
  EXPECT_EQ(count_of(page.card("drawn.space"), "<svg"), 0);
}

TEST(Html, DrawsThePathsOfASampledCounterexample) {
  const std::string id = "convex.reference-b-biased";
  const std::string card = page_of(SGDCHECK_PROGRAM, {"check", id}).card(id);
  EXPECT_TRUE(in_order(card, {"fresh paths", R"(<path class="function")", "X against time"}));
}

TEST(Html, TheMeanOfAFanFollowsItsTrueValue) {
  const std::string card = drawn("drawn.fan").card("drawn.fan");
  EXPECT_EQ(count_of(card, R"(<path class="path")"), 24);
  const std::vector<double> mean = heights(card, "mean");
  const std::vector<double> truth = heights(card, "bound");
  ASSERT_EQ(mean.size(), truth.size());
  ASSERT_GT(truth.front() - truth.back(), 80);
  for (std::size_t i = 0; i < mean.size(); ++i) {
    EXPECT_NEAR(mean[i], truth[i], 8) << i;
  }
}

TEST(Html, TheLimitLemmasHaveFansThatEndBelowTheirBounds) {
  const Page page = page_of(SGDCHECK_PROGRAM,
                            {"list", "convex.distance-converges", "convex.liminf", "convex.main"});
  for (const char* id : {"convex.distance-converges", "convex.liminf"}) {
    EXPECT_GT(heights(page.card(id), "mean").back(), heights(page.card(id), "bound").back()) << id;
  }
  EXPECT_TRUE(std::ranges::is_sorted(heights(page.card("convex.liminf"), "mean")));
  const std::vector<double> distance = heights(page.card("convex.main"), "mean");
  EXPECT_GT(distance.back(), distance.front());
}

TEST(Html, AFailingPlotCostsOnlyItsPicture) {
  const Page page = drawn("drawn.plot-*");
  EXPECT_TRUE(exits_with(0, page));
  EXPECT_TRUE(in_order(page.card("drawn.plot-throws"), {"held", "Not drawn", "no such quantity"}));
  EXPECT_TRUE(in_order(page.card("drawn.plot-crashes"), {"held", "CLAIM(", "Not drawn", "abort"}));
}

TEST(Html, ChangesNeitherTheJsonNorTheText) {
  const Scratch scratch;
  Strings arguments{"check", "drawn.*", "--effort", "quick"};
  const Reported without = reported(PAGE_FIXTURE_PROGRAM, arguments);
  arguments.insert(arguments.end(), {"--html", scratch / "report.html"});
  const Reported with = reported(PAGE_FIXTURE_PROGRAM, arguments);
  EXPECT_EQ(with.json, without.json);
  EXPECT_EQ(with.out, without.out);
  EXPECT_FALSE(with.result("drawn.fan").contains("illustration"));
}

TEST(Html, IsTheSameForAnyNumberOfJobs) {
  EXPECT_TRUE(page_of(PAGE_FIXTURE_PROGRAM, {"check", "drawn.*", "--jobs", "1"}).html ==
              page_of(PAGE_FIXTURE_PROGRAM, {"check", "drawn.*", "--jobs", "3"}).html);
}

TEST(Html, RefusesAnUnwritableFileBeforeTheRun) {
  const Scratch scratch;
  const Finished finished = fixture({"check", "good.square", "--html", scratch / "no/page.html"});
  EXPECT_TRUE(exits_with(2, finished));
  EXPECT_TRUE(contains(finished.err, "cannot write"));
  EXPECT_EQ(finished.out, "");
}

TEST(Markup, StaysTextInThePage) {
  const std::string safe =
      "&lt;script&gt;document.body.dataset.ran=1&lt;/script&gt;&amp;amp;&quot;&#39;";
  const std::string content = page_of(PAGE_FIXTURE_PROGRAM, {"check", "*<*", "markup.*"}).content();
  EXPECT_EQ(count_of(content, "<script"), 0);
  EXPECT_EQ(count_of(content, "<img"), 0);
  for (const char* before :
       {"<h3><code>", "<title>", "class=\"tex\">", "assumed", "noted", "thrown", "function f"}) {
    EXPECT_TRUE(contains(content, before + safe));
  }
  EXPECT_TRUE(contains(content, "CLAIM(sq(given.real(&quot;&lt;script&gt;"));
  EXPECT_TRUE(contains(content, "&gt;{{proofs}}"));
}

TEST(Markup, StaysTextInTheJsonAndTheTerminal) {
  const Reported report =
      reported(PAGE_FIXTURE_PROGRAM, {"check", "*<*", "markup.*", "--effort", "quick"});
  EXPECT_EQ(report.result(script).at("verdict"), "held");
  EXPECT_EQ(report.result("markup.throws").at("reason"), "thrown" + script);
  EXPECT_TRUE(contains(report.out, "noted" + script));
}

}  // namespace
}  // namespace tests
