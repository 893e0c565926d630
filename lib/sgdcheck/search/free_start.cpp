#include "sgdcheck/search/free_start.hpp"
#include "sgdcheck/search/jump.hpp"

#include <algorithm>
#include <cmath>

namespace sgdcheck {
namespace {

// The others leave the scale free, for a claim that depends on it.
constexpr double share_anchored = 0.7;
// Worst cases often need a dimension for each vector, and the others try fewer, which are cheaper.
constexpr double share_in_full_dimension = 0.6;
// The rest start afresh, so that one local maximum does not take all the work.
constexpr double share_resumed = 0.25;
constexpr double share_with_best_structure = 0.25;
// The chance that an option takes its simplest value: high for most starts, and low for the others.
constexpr double share_of_plain_starts = 0.6;
constexpr double plain_chance_if_plain = 0.9;
constexpr double plain_chance_otherwise = 0.3;
// As powers of ten: enough to leave a saddle, and little enough to stay nearly feasible.
constexpr sgd::Range<double> size_of_shake{-1.5, -0.5};

// With more vectors than this, a dimension for each would be too many unknowns.
constexpr int most_dimensions_to_open = 14;

constexpr int most_dimensions_to_solve = 16;

// Many worst cases lie on a line, where a solve costs next to nothing.
constexpr int starts_on_a_line = 3;

bool is_coordinate(const Choice& choice) { return choice.name.is_entry() && choice.domain.low < 0; }

int count_vectors(const Record& record) {
  return static_cast<int>(std::ranges::count_if(record, [](const Choice& choice) {
    return is_coordinate(choice) && choice.name.position() == 0;
  }));
}

// A rotation can put the k-th vector in the first k coordinates, which halves the unknowns. The
// full layout is slower, but has fewer local maxima and suits a lemma that tells coordinates
// apart.
enum class Layout { full, triangular };

Domain usual(Domain domain) {
  domain.high = std::clamp<double>(domain.usual_high, domain.low, domain.high);
  return domain;
}

// Numbers near 1, where differences and the solver's steps mean something.
class TameSource final : public ChoiceSource {
 public:
  TameSource(Drawer& drawer, int dimension, Layout layout, double plain_chance)
      : drawer_(drawer), dimension_(dimension), layout_(layout), plain_chance_(plain_chance) {}

  Number draw(Name name, const Domain& domain, const Record& so_far) override {
    if (name == Name(dimension_name)) {
      return {1.0 * dimension_};
    }
    if (domain.is_discrete()) {
      // An option past the first, or a count of parts, mostly adds unknowns.
      const bool only_adds =
          domain.kind == Domain::Kind::option ||
          (domain.high > domain.usual_high && domain.measure != Measure::horizon);
      return only_adds && drawer_.chance(plain_chance_) ? domain.simplest
                                                        : drawer_.draw_alone(usual(domain), so_far);
    }
    if (domain.kind == Domain::Kind::bounded) {
      return {drawer_.between(domain.low, domain.high)};
    }
    if (domain.low >= 0) {
      return {std::exp(drawer_.between(-1, 0.5))};
    }
    const bool is_past_diagonal = name.position() > 0 && name.position() >= count_vectors(so_far);
    return {layout_ == Layout::triangular && is_past_diagonal
                ? 0
                : drawer_.either_sign(drawer_.between(0.3, 1))};
  }

 private:
  Drawer& drawer_;
  int dimension_;
  Layout layout_;
  double plain_chance_;
};

Record structure_of(Record record) {
  std::erase_if(record, [](const Choice& choice) {
    return !choice.domain.is_discrete() || choice.name == Name(dimension_name);
  });
  return record;
}

std::vector<Name> needless_unknowns(const Record& record, Layout layout, Drawer& drawer) {
  // Most claims do not change with scale, and a solver would meet its constraints by shrinking all.
  const int anchor = drawer.chance(share_anchored) ? 1 + drawer.below(2) : 0;
  std::vector<Name> fixed;
  int vectors = 0;
  for (const Choice& choice : record) {
    if (is_coordinate(choice)) {
      const int position = choice.name.position();
      vectors += position == 0 ? 1 : 0;
      if ((layout == Layout::triangular && position >= vectors) ||
          (vectors == anchor && position == 0)) {
        fixed.push_back(choice.name);
      }
    }
  }
  return fixed;
}

// The answers of a quadratic span their last dimensions only faintly, so they are shaken.
FreeStart start_from(Outcome outcome, Layout layout, Drawer& drawer) {
  FreeStart start{.record = outcome.record,
                  .fixed = needless_unknowns(outcome.record, layout, drawer)};
  start.outcome = std::move(outcome);
  const double size = std::pow(10, drawer.between(size_of_shake.low, size_of_shake.high));
  for (Choice& choice : start.record) {
    if (is_coordinate(choice) && std::ranges::find(start.fixed, choice.name) == start.fixed.end()) {
      set_within_domain(choice, choice.value.value() + drawer.between(-size, size));
    }
  }
  return start;
}

// No more dimensions than vectors can matter, and fewer are much cheaper.
int choose_dimension(const Record& record, Drawer& drawer) {
  const double vectors = count_vectors(record);
  return static_cast<int>(drawer.chance(share_in_full_dimension)
                              ? vectors
                              : std::pow(vectors + 1, drawer.between(0, 1)));
}

}  // namespace

FreeStarts::FreeStarts(Evaluator& evaluator)
    : evaluator_(evaluator), relaxed_(evaluator.conditions()) {
  relaxed_.relaxation = Relaxation::answers;
}

std::optional<FreeStart> FreeStarts::next(Drawer& drawer) {
  const double boldness = best_.score == no_score ? 1 : drawer.between(0, 1);
  std::optional<FreeStart> start =
      boldness < share_resumed
          ? resumed(drawer)
          : fresh(boldness < share_resumed + share_with_best_structure ? best_.outcome.record
                                                                       : Record(),
                  drawer);
  return start && worst_claim(start->outcome) != nullptr ? start : std::nullopt;
}

void FreeStarts::report(Scored end) {
  if (end.score > best_.score) {
    best_ = std::move(end);
  }
}

std::optional<FreeStart> FreeStarts::fresh(const Record& model, Drawer& drawer) {
  // The first start is the plainest, which also sets the measure of size for the rest.
  const bool is_first = std::isinf(fewest_choices_) && misses_left_ % 2 == 0;
  TameSource on_a_line(drawer, 1, Layout::full,
                       is_first ? 1
                                : (drawer.chance(share_of_plain_starts) ? plain_chance_if_plain
                                                                        : plain_chance_otherwise));
  const Outcome probe = evaluator_.in_doubles(relaxed_, structure_of(model), &on_a_line);
  if (probe.ending != Ending::finished || probe.implied.empty()) {
    misses_left_ -= std::isinf(fewest_choices_) ? 1 : 0;
    return std::nullopt;
  }
  // Each structure gets about the same work, and a solver's grows with a high power of its size.
  const auto choices = static_cast<double>(probe.record.size());
  fewest_choices_ = std::min(fewest_choices_, choices);
  if (model.empty() && !drawer.chance(std::pow(fewest_choices_ / choices, 4))) {
    return std::nullopt;
  }
  const Layout layout = drawer.coin() ? Layout::full : Layout::triangular;
  TameSource in_space(drawer,
                      std::min(choose_dimension(probe.record, drawer),
                               made_++ < starts_on_a_line ? 1 : most_dimensions_to_solve),
                      layout, 1);
  return start_from(evaluator_.in_doubles(relaxed_, structure_of(probe.record), &in_space), layout,
                    drawer);
}

// What looks like a maximum in too few dimensions, or in a triangle, is often a saddle.
FreeStart FreeStarts::resumed(Drawer& drawer) {
  Record record = best_.outcome.record;
  const int vectors = count_vectors(record);
  for (Choice& choice : record) {
    if (choice.name == Name(dimension_name) && vectors <= most_dimensions_to_open) {
      choice.set({1.0 * vectors});
    }
  }
  return start_from(evaluator_.in_doubles(relaxed_, record), Layout::full, drawer);
}

Record made_explicit(const Outcome& relaxed) {
  Record record = relaxed.record;
  record.insert(record.end(), relaxed.implied.begin(), relaxed.implied.end());
  return record;
}

}  // namespace sgdcheck
