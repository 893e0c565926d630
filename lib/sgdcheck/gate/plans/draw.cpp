#include "sgdcheck/gate/plans/draw.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "sgd/dice.hpp"

namespace sgdcheck {
namespace {

// Most running means settle within a middling run, which costs a seventh of a long one.
constexpr int short_plans_for_a_middling_one = 10;
constexpr int middling_steps = 300;
constexpr int short_plans_for_a_long_one = 40;
constexpr int long_steps = 2'000;
// Past 4,096, where a count in float16 no longer moves even by two.
constexpr int longest_steps = 4'200;
constexpr int entries_of_a_long_plan = 31;
// Odd, so that a value which lands in the wrong SIMD lane shows.
constexpr std::array pattern_lengths{1, 3, 3, 5, 7};
// Whole blocks of each usual width, and blocks with tails.
constexpr std::array lengths{1, 2, 3, 4, 7, 8, 16, 17, 31, 32, 35, 64, 67, 128, 143, 271, 1'031};
constexpr std::array sides{1, 2, 2, 3, 4, 5, 8, 9, 17};
constexpr std::array moderate{1.0, 0.5, 2.0, 0.7, 0.3, 3.0, 1.3, 0.9, 0.4, 1.7};
constexpr std::array mild_scales{1.0, 1.0, 1.0, 0.1, 0.1, 0.01, 10.0};
constexpr std::array wild_scales{1e-25, 1e-12, 1e-8, 1e-4, 1.0, 1e4, 1e8, 1e12};

class Drawing {
 public:
  Drawing(const Description& subject, std::uint64_t seed) : subject_(subject), bits_(seed) {}

  // All that a compiled optimiser is specialised for. Places in a row go round the choices.
  Plan model(int place, bool is_long) {
    Plan plan;
    int number = place;
    const auto next_of = [&](const auto& list) {
      const auto count = static_cast<int>(list.size());
      return list[std::exchange(number, number / count) % count];
    };
    plan.variant = next_of(subject_.variants);
    plan.options = next_of(subject_.configurations).options;
    // The first long plan of each setting has the first format, which shows the most.
    const auto formats = static_cast<int>(subject_.formats.size());
    const int format =
        subject_.models < subject_.plans ? place % formats : bits_.below(formats + 1) % formats;
    plan.format = subject_.formats[is_long && number == 0 ? 0 : format];
    const bool is_single = is_long || subject_.is_schedule;
    plan.tensors.resize(is_single ? 1 : 1 + bits_.below(subject_.most_tensors));
    for (TensorPlan& tensor : plan.tensors) {
      tensor.shape = shape(is_long);
    }
    return plan;
  }

  // With something for every check to test, however few plans follow it.
  Plan fullest(Plan plan) {
    const TensorPlan tensor{.shape =
                                std::vector(subject_.least_rank, subject_.is_schedule ? 1 : 9)};
    plan.tensors.assign(subject_.is_schedule ? 1 : subject_.most_tensors, tensor);
    is_fullest_ = true;
    plan = filled(std::move(plan), 4, false);
    plan.tensors[0].gradient_layout = Layout::strided;
    if (subject_.takes_absences()) {
      plan.tensors[0].gradients.back().clear();
    }
    return plan;
  }

  Plan filled(Plan plan, int steps, bool is_simplest) {
    plan.steps = steps;
    plan.stop = steps == 1 ? 1 : 1 + bits_.below(steps - 1);
    is_narrow_ = plan.format == Format::float16;
    is_wild_ = subject_.takes_extremes && !is_narrow_ && !is_simplest && one_in(3);
    const bool has_groups =
        subject_.takes_groups() && plan.tensors.size() > 1 && (is_fullest_ || one_in(3));
    const bool has_absences =
        subject_.takes_absences() && steps <= longest_short_plan && !is_fullest_ && one_in(2);
    plan.groups = {numbers(plan.format, is_simplest)};
    for (TensorPlan& tensor : plan.tensors) {
      if (has_groups && &tensor != plan.tensors.data()) {
        tensor.group = static_cast<int>(plan.groups.size());
        plan.groups.push_back(numbers(plan.format, false));
      }
      if (!subject_.is_schedule) {
        fill(tensor, steps, has_absences);
      }
    }
    return plan;
  }

  Numbers numbers(Format format, bool is_simplest) {
    Numbers all;
    for (const Knob& knob : subject_.knobs) {
      const std::vector<double> values = values_in(format, knob);
      all[knob.name] = is_simplest || one_in(4) ? values[0] : any_of(values);
    }
    return all;
  }

 private:
  bool one_in(int count) { return bits_.below(count) == 0; }
  template <class List>
  typename List::value_type any_of(const List& list) {
    return list[bits_.below(static_cast<int>(list.size()))];
  }

  std::vector<int> shape(bool is_long) {
    if (subject_.is_schedule) {
      return {1};
    }
    const int rank = std::clamp(any_of(std::array{1, 1, 1, 2, 2, 2, 3}), subject_.least_rank,
                                is_long ? subject_.least_rank : subject_.most_rank);
    if (rank == 1) {
      return {is_long ? entries_of_a_long_plan + 4 : any_of(lengths)};
    }
    std::vector<int> all(rank);
    std::ranges::generate(
        all, [&] { return any_of(std::span(sides).first(rank > 2 || is_long ? 6 : 9)); });
    return all;
  }

  double scale() { return is_narrow_ ? 1 : (is_wild_ ? any_of(wild_scales) : any_of(mild_scales)); }
  // Rounded to the decimal that it is meant to be.
  double number(double times) {
    return std::stod(fmt::format("{:.3g}", (one_in(3) ? -times : times) * any_of(moderate)));
  }

  // One entry's gradients. The first few lead up to a cycle.
  void fill_entry(TensorPlan& tensor, std::size_t entry, bool is_long) {
    enum Kind { varied, sparse, alternating, ending, beginning, zero, constant };
    const int kind = one_in(2) ? (is_long ? constant : varied) : bits_.below(constant + 1);
    const double times = scale();
    const double value = number(times);
    for (int step = 0; step < std::ssize(tensor.gradients); ++step) {
      const bool leads = step < tensor.first_repeated;
      double& g = tensor.gradients[step][entry];
      g = kind <= sparse ? number(times) : value;
      g = kind == alternating && step % 2 == 1 ? -g : g;
      const bool is_zero = kind == zero || (kind == sparse && !one_in(3)) ||
                           (kind == ending && !leads) || (kind == beginning && leads);
      g = is_zero ? 0 : g;
    }
  }

  void fill(TensorPlan& tensor, int steps, bool has_absences) {
    const bool is_long = steps > longest_short_plan;
    const int entries =
        std::min(is_long ? entries_of_a_long_plan : any_of(pattern_lengths), tensor.size());
    const bool starts_at_zero = one_in(3);
    const bool is_idle = !is_long && one_in(16);
    tensor.x0.resize(entries);
    tensor.gradients.assign(is_long ? 8 : steps, Pattern(entries));
    tensor.first_repeated = is_long ? 2 : steps / 2;
    for (int entry = 0; entry < entries; ++entry) {
      tensor.x0[entry] = starts_at_zero || one_in(4) ? 0 : number(1);
      if (!is_idle) {
        fill_entry(tensor, entry, is_long);
      }
    }
    for (Pattern& g : tensor.gradients) {
      if (has_absences && one_in(3)) {
        g.clear();
      }
    }
    constexpr std::array layouts{Layout::contiguous, Layout::transposed, Layout::strided};
    tensor.layout = any_of(layouts);
    tensor.gradient_layout = any_of(layouts);
  }

  const Description& subject_;
  sgd::RandomBits bits_;
  bool is_fullest_ = false;
  bool is_narrow_ = false;
  bool is_wild_ = false;
};

}  // namespace

std::vector<Plan> draw_plans(const Description& subject, std::uint64_t seed, int short_plans) {
  const auto variants = static_cast<int>(subject.variants.size());
  const int settings = variants * static_cast<int>(subject.configurations.size());
  short_plans = std::max(short_plans, settings);
  const int models =
      subject.models < subject.plans ? std::max(subject.models, settings) : short_plans;
  std::vector<Plan> plans;
  const auto add = [&](int number, int steps, bool is_simplest) {
    const bool is_long = steps > longest_short_plan;
    const Plan model =
        Drawing(subject, sgd::split_seed(~seed, is_long ? ~number : number)).model(number, is_long);
    plans.push_back(
        Drawing(subject, sgd::split_seed(seed, plans.size())).filled(model, steps, is_simplest));
  };
  for (int k = 0; k < short_plans && !subject.owns_its_loop; ++k) {
    add(k % models, 1 + static_cast<int>(sgd::split_seed(seed + 1, k) % longest_short_plan), false);
  }
  for (int variant = 0; variant < variants && !subject.owns_its_loop; ++variant) {
    plans.push_back(Drawing(subject, sgd::split_seed(seed, plans.size())).fullest(plans[variant]));
  }
  const int long_models = std::max(models / 3, settings);
  const int middling_plans = std::max(short_plans / short_plans_for_a_middling_one, variants);
  for (int k = 0; k < middling_plans; ++k) {
    add(k % long_models, middling_steps, k < settings);
  }
  for (int k = 0; k < std::max(short_plans / short_plans_for_a_long_one, variants + 1); ++k) {
    add((k + static_cast<int>(seed % settings)) % long_models,
        k % 8 == 7 ? longest_steps : long_steps, false);
  }
  return plans;
}

Plan retuned(const Description& subject, Plan plan, std::uint64_t seed) {
  Drawing drawing(subject, seed);
  std::ranges::generate(plan.groups, [&] { return drawing.numbers(plan.format, false); });
  return plan;
}

}  // namespace sgdcheck
