// Carries out plans on a user's class. docs/gate.md lists the members that it looks for.
#pragma once

#include "sgdcheck/gate/model.hpp"
#include "sgdcheck/gate/terms.hpp"

namespace sgdcheck {

template <class Class, class T>
class ClassRunner {
 public:
  static Description description() {
    Description its{.is_schedule = is_schedule,
                    .formats = {format_of<T>()},
                    .of_scalars = std::same_as<T, double> ? Format::float64 : Format::float32};
    if constexpr (requires { Class::variants; }) {
      its.variants.assign(std::begin(Class::variants), std::end(Class::variants));
    }
    if (!can_save) {
      its.left_out["resume"] = "it has no save and load";
    }
    if (is_schedule && !can_jump) {
      its.left_out["jump"] = "it has no jump_to";
    }
    return its;
  }

  static Trace run(const Plan& plan) { return ClassRunner(plan).finish(); }

 private:
  static constexpr bool is_schedule = requires(Class& one) { one.rate(); };
  static constexpr bool can_save = requires(Class& one) { one.save(); };
  static constexpr bool can_jump = requires(Class& one) { one.jump_to(1); };

  explicit ClassRunner(const Plan& plan) : plan_(plan), model_{{}, plan.variant} {
    for (const TensorPlan& tensor : plan.tensors) {
      model_.tensors.push_back({{tensor.shape, tensor.layout},
                                {tensor.shape, tensor.gradient_layout},
                                true,
                                tensor.group,
                                tuning_of(plan.groups[tensor.group]).converted([](double number) {
                                  return static_cast<decltype(TuningFor<T>::rate)>(number);
                                })});
    }
    go_to_start();
    renew();
  }

  Trace finish() {
    if (plan_.event == Event::reuse) {
      for (int step = 0; step < plan_.stop; ++step) {
        take(step);
      }
      go_to_start();
      reset();
    }
    trace_.paths.assign(plan_.tensors.size(), {});
    trace_.gradients.assign(plan_.returns_gradients && !is_schedule ? plan_.tensors.size() : 0, {});
    for (int step = 0; step < plan_.steps; ++step) {
      if (step == plan_.stop || (step > plan_.stop && plan_.event == Event::jumps)) {
        interrupt(step);
      }
      take(step);
    }
    return std::move(trace_);
  }

  static void fill(Array<T>& array, const Pattern& pattern) {
    for (int entry = 0; entry < array.size(); ++entry) {
      array[entry] = static_cast<T>(pattern.empty() ? 0 : pattern[entry % pattern.size()]);
    }
  }

  void write_down(std::vector<std::vector<double>>& lists, Array<T> Tensor<T>::* part) const {
    for (std::size_t k = 0; k < lists.size(); ++k) {
      const Array<T>& array = model_.tensors[k].*part;
      for (int entry = 0; entry < array.size(); ++entry) {
        lists[k].push_back(static_cast<double>(array[entry]));
      }
    }
  }

  void go_to_start() {
    for (std::size_t k = 0; k < plan_.tensors.size(); ++k) {
      fill(model_.tensors[k].x, plan_.tensors[k].x0);
    }
  }

  void renew() {
    if constexpr (is_schedule) {
      subject_ = std::make_unique<Class>(model_.tensors[0].tuning);
    } else {
      subject_ = std::make_unique<Class>(model_);
    }
  }

  void reset() {
    if constexpr (requires { subject_->reset(); }) {
      subject_->reset();
    } else {
      renew();
    }
  }

  void interrupt([[maybe_unused]] int step) {
    if constexpr (can_save) {
      if (plan_.event == Event::resume) {
        auto saved = subject_->save();
        renew();
        subject_->load(saved);
      }
    }
    if constexpr (can_jump) {
      if (plan_.event == Event::jump || plan_.event == Event::jumps) {
        renew();
        subject_->jump_to(step);
      }
    }
  }

  void take(int step) {
    for (std::size_t k = 0; k < plan_.tensors.size(); ++k) {
      Tensor<T>& tensor = model_.tensors[k];
      const Pattern& g = plan_.tensors[k].gradient(step);
      tensor.has_gradient = !g.empty();
      fill(tensor.g, g);
      if constexpr (is_schedule) {
        tensor.x[0] = static_cast<T>(subject_->rate());
      }
    }
    if constexpr (is_schedule) {
      subject_->step();
    } else {
      subject_->step(model_);
    }
    write_down(trace_.paths, &Tensor<T>::x);
    write_down(trace_.gradients, &Tensor<T>::g);
  }

  const Plan& plan_;
  Model<T> model_;
  std::unique_ptr<Class> subject_;
  Trace trace_;
};

}  // namespace sgdcheck
