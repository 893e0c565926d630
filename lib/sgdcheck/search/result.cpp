#include "sgdcheck/search/result.hpp"

#include <algorithm>
#include <utility>

namespace sgdcheck {

Result Result::of(const Lemma& lemma) {
  Result result;
  result.id = lemma.id;
  result.expected = lemma.expected;
  result.file = lemma.file;
  result.line = lemma.line;
  result.uses = lemma.uses;
  result.repaired_by = lemma.repaired_by;
  return result;
}

std::vector<ClaimVerdict> Result::later_refuted() const {
  std::vector<ClaimVerdict> refuted;
  bool is_first = true;
  std::ranges::copy_if(claims, std::back_inserter(refuted), [&](const ClaimVerdict& claim) {
    return claim.example && claim.example->claim && !std::exchange(is_first, false);
  });
  return refuted;
}

std::string_view name_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::held:
      return "held";
    case Verdict::refuted:
      return "refuted";
    case Verdict::inconclusive:
      return "inconclusive";
    default:
      return "error";
  }
}

std::string place_of(const MarkedTerm& term, const Result& result) {
  const auto earlier = std::ranges::count_if(result.terms, [&](const MarkedTerm& other) {
    return other.line == term.line && other.serial < term.serial;
  });
  const bool shares_line = std::ranges::count(result.terms, term.line, &MarkedTerm::line) > 1;
  return "line " + std::to_string(term.line) +
         (shares_line ? ", term " + std::to_string(earlier + 1) : "");
}

std::vector<NamedValue> named_values(const Record& record) {
  std::vector<NamedValue> values;
  values.reserve(record.size());
  for (const Choice& choice : record) {
    values.push_back({choice.name.text(),
                      choice.label.empty() ? choice.value.text() : std::string(choice.label)});
  }
  return values;
}

}  // namespace sgdcheck
