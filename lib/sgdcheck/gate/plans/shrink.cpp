#include "sgdcheck/gate/plans/shrink.hpp"

#include <algorithm>
#include <array>

namespace sgdcheck {
namespace {

// In steps, of which a framework takes some 20,000 a second.
constexpr long most_work = 120'000;
// More than these are not simplified one by one.
constexpr std::size_t few = 16;

// Removes the groups that no tensor is in.
void drop_idle_groups(Plan& plan) {
  for (auto group = static_cast<int>(plan.groups.size()) - 1; group >= 0; --group) {
    if (std::ranges::count(plan.tensors, group, &TensorPlan::group) == 0) {
      plan.groups.erase(plan.groups.begin() + group);
      for (TensorPlan& tensor : plan.tensors) {
        tensor.group -= tensor.group > group ? 1 : 0;
      }
    }
  }
}

void keep_entries(TensorPlan& tensor, int first, int end) {
  const auto cut = [&](Pattern& numbers) {
    numbers = numbers.empty() ? numbers : Pattern(numbers.begin() + first, numbers.begin() + end);
  };
  cut(tensor.x0);
  std::ranges::for_each(tensor.gradients, cut);
}

void drop_gradient(TensorPlan& tensor, int step) {
  if (tensor.gradients.size() > 1 && step < std::ssize(tensor.gradients)) {
    tensor.gradients.erase(tensor.gradients.begin() + step);
    tensor.first_repeated =
        std::min<int>(tensor.first_repeated - (tensor.first_repeated > step ? 1 : 0),
                      tensor.gradients.size() - 1);
  }
}

std::vector<std::vector<int>> shapes_before(const TensorPlan& tensor) {
  std::vector<std::vector<int>> shapes{
      {1}, {1, 1}, {2},  {1, 2}, {2, 1}, {3},  {4},  {2, 2}, {2, 3},         {3, 2},
      {8}, {9},    {16}, {17},   {32},   {33}, {64}, {65},   {tensor.size()}};
  for (std::size_t axis = 0; axis < tensor.shape.size(); ++axis) {
    for (const int length : {tensor.shape[axis] / 2, tensor.shape[axis] - 1}) {
      shapes.emplace_back(tensor.shape)[axis] = length;
    }
  }
  std::erase_if(shapes, [&](const std::vector<int>& shape) {
    const int size = TensorPlan{shape}.size();
    return size == 0 ||
           std::pair(size, shape.size()) >= std::pair(tensor.size(), tensor.shape.size());
  });
  return shapes;
}

class Shrinker {
 public:
  Shrinker(const Subject& subject, const Check& check, FailingPlan start)
      : subject_(subject), check_(check), best_(std::move(start)) {}

  FailingPlan run() && {
    for (Plan before; best_.plan != before && work_ < most_work;) {
      before = best_.plan;
      shorten();
      drop_tensors();
      for (tensor_ = 0; tensor_ < std::ssize(best_.plan.tensors); ++tensor_) {
        drop_entries();
        narrow();
        drop_gradients();
      }
      simplify_setting();
      for (tensor_ = 0; tensor_ < std::ssize(best_.plan.tensors); ++tensor_) {
        simplify_numbers();
      }
    }
    return std::move(best_);
  }

 private:
  // Keeps the change if the plan still fails in the same way.
  bool attempt(const std::invocable<Plan&> auto& change) {
    Plan plan = best_.plan;
    change(plan);
    drop_idle_groups(plan);
    if (plan == best_.plan || work_ >= most_work) {
      return false;
    }
    PlanRuns runs(subject_);
    const std::optional<Fault> fault = check_.judge(runs, plan).fault;
    work_ += runs.work();
    if (!fault || fault->thrown.has_value() != best_.fault.thrown.has_value()) {
      return false;
    }
    best_ = {std::move(plan), *fault};
    return true;
  }

  bool attempt_on_tensor(const std::invocable<TensorPlan&> auto& change) {
    return attempt([&](Plan& plan) { change(plan.tensors[tensor_]); });
  }

  [[nodiscard]] TensorPlan tensor() const { return best_.plan.tensors[tensor_]; }

  bool cut_to(int steps) {
    return steps > 0 && steps < best_.plan.steps && attempt([&](Plan& plan) {
             plan.steps = steps;
             plan.stop = std::clamp(plan.stop, 1, std::max(steps - 1, 1));
           });
  }

  bool stop_at(int stop) {
    return stop > 0 && stop < best_.plan.stop && attempt([&](Plan& plan) { plan.stop = stop; });
  }

  void shorten() {
    const int& failing = best_.fault.found.place.steps;
    while (cut_to(failing) || cut_to(failing + 1) || cut_to(2) || cut_to(best_.plan.steps / 2) ||
           cut_to(best_.plan.steps - 1) || stop_at(1) || stop_at(best_.plan.stop / 2) ||
           stop_at(best_.plan.stop - 1)) {
    }
  }

  void drop_tensors() {
    for (auto k = std::ssize(best_.plan.tensors) - 1; k >= 0 && best_.plan.tensors.size() > 1;
         --k) {
      attempt([&](Plan& plan) { plan.tensors.erase(plan.tensors.begin() + k); });
    }
    for (tensor_ = 0; tensor_ < std::ssize(best_.plan.tensors); ++tensor_) {
      attempt_on_tensor([](TensorPlan& one) { one.group = 0; });
      attempt_on_tensor([](TensorPlan& one) { one.layout = Layout::contiguous; });
      attempt_on_tensor([](TensorPlan& one) { one.gradient_layout = Layout::contiguous; });
    }
  }

  void drop_entries() {
    const auto keep = [&](int first, int end) {
      return first < end &&
             attempt_on_tensor([&](TensorPlan& one) { keep_entries(one, first, end); });
    };
    for (bool has_dropped = true; has_dropped;) {
      const auto count = static_cast<int>(tensor().x0.size());
      const int failing = best_.fault.found.place.entry % count;
      has_dropped = keep(failing, failing + 1) || keep(0, count - 1) || keep(1, count);
    }
  }

  void narrow() {
    const Description& subject = subject_.description;
    const auto reshape = [&](const std::vector<int>& shape) {
      return std::ssize(shape) >= subject.least_rank && std::ssize(shape) <= subject.most_rank &&
             attempt_on_tensor([&](TensorPlan& one) {
               one.shape = shape;
               keep_entries(one, 0, std::min<int>(one.x0.size(), one.size()));
             });
    };
    while (std::ranges::any_of(shapes_before(tensor()), reshape)) {
    }
  }

  void drop_gradients() {
    attempt_on_tensor([&](TensorPlan& one) {
      one.gradients = {one.gradient(best_.fault.found.place.steps - 1)};
      one.first_repeated = 0;
    });
    for (int step = std::min<int>(tensor().gradients.size(), few) - 1; step >= 0; --step) {
      const auto drop_step = [&](Plan& plan) {
        plan.steps -= 1;
        plan.stop = std::max(plan.stop - (plan.stop > step ? 1 : 0), 1);
        for (TensorPlan& one : plan.tensors) {
          drop_gradient(one, step);
        }
      };
      if (step >= best_.plan.steps || best_.plan.steps == 1 || !attempt(drop_step)) {
        attempt_on_tensor([&](TensorPlan& one) { drop_gradient(one, step); });
      }
    }
  }

  // Tries each value that comes before the one that the field has.
  template <class Value>
  void simplify(const std::vector<Value>& values, const std::invocable<Plan&> auto& field) {
    for (const Value& value : values) {
      if (value == field(best_.plan) || attempt([&](Plan& plan) { field(plan) = value; })) {
        return;
      }
    }
  }

  void simplify_setting() {
    const Description& subject = subject_.description;
    std::vector<std::string> options;
    std::ranges::transform(subject.configurations, std::back_inserter(options),
                           &Configuration::options);
    simplify(options, [](Plan& plan) -> std::string& { return plan.options; });
    simplify(subject.formats, [](Plan& plan) -> Format& { return plan.format; });
    for (std::size_t group = 0; group < best_.plan.groups.size(); ++group) {
      for (const Knob& knob : subject.knobs) {
        simplify(values_in(best_.plan.format, knob),
                 [&](Plan& plan) -> double& { return plan.groups[group][knob.name]; });
      }
    }
  }

  void simplify_numbers() {
    const std::vector<double> simplest{0, 1};
    const TensorPlan start = tensor();
    attempt_on_tensor([](TensorPlan& one) { std::ranges::fill(one.x0, 0); });
    if (start.x0.size() * start.gradients.size() > few) {
      return;
    }
    for (std::size_t entry = 0; entry < start.x0.size(); ++entry) {
      simplify(simplest, [&](Plan& plan) -> double& { return plan.tensors[tensor_].x0[entry]; });
      for (std::size_t step = 0; step < start.gradients.size(); ++step) {
        simplify(
            start.gradients[step].empty() ? std::vector<double>() : simplest,
            [&](Plan& plan) -> double& { return plan.tensors[tensor_].gradients[step][entry]; });
      }
    }
  }

  const Subject& subject_;
  const Check& check_;
  FailingPlan best_;
  int tensor_ = 0;
  long work_ = 0;
};

}  // namespace

FailingPlan shrunk(const Subject& subject, const Check& check, FailingPlan start) {
  return Shrinker(subject, check, std::move(start)).run();
}

}  // namespace sgdcheck
