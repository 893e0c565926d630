#include "sgdcheck/method/traced_rule.hpp"

#include <map>

#include "sgd/coordinates.hpp"
#include "sgdcheck/method/derived.hpp"

namespace sgdcheck {
namespace {

using Value = sgd::Vector<Rounded>;
using Operands = std::span<const Rounded, 3>;
using OnEntries = Rounded (*)(Operands);
using OnWhole = Rounded (*)(const Value&);

Rounded whole_quotient(Operands a) {
  return a[0].error() + a[1].error() == 0 ? Rounded(std::floor(a[0].value() / a[1].value()))
                                          : Rounded::unknown();
}

// A truth value is 0 or 1, or anything between if rounding could flip it.
const std::map<std::string_view, std::pair<std::size_t, OnEntries>>& on_entries() {
  static const std::map<std::string_view, std::pair<std::size_t, OnEntries>> all{
      {"add", {2, [](Operands a) { return a[0] + a[1]; }}},
      {"subtract", {2, [](Operands a) { return a[0] - a[1]; }}},
      {"multiply", {2, [](Operands a) { return a[0] * a[1]; }}},
      {"divide", {2, [](Operands a) { return a[0] / a[1]; }}},
      {"power", {2, [](Operands a) { return pow(a[0], a[1]); }}},
      {"maximum", {2, [](Operands a) { return max(a[0], a[1]); }}},
      {"minimum", {2, [](Operands a) { return min(a[0], a[1]); }}},
      {"negative", {1, [](Operands a) { return -a[0]; }}},
      {"absolute", {1, [](Operands a) { return abs(a[0]); }}},
      {"sign", {1, [](Operands a) { return sign(a[0]); }}},
      {"sqrt", {1, [](Operands a) { return sqrt(a[0]); }}},
      {"exp", {1, [](Operands a) { return exp(a[0]); }}},
      {"log", {1, [](Operands a) { return log(a[0]); }}},
      {"cos", {1, [](Operands a) { return cos(a[0]); }}},
      {"tanh", {1, [](Operands a) { return tanh(a[0]); }}},
      {"floor_divide", {2, whole_quotient}},
      {"less", {2, [](Operands a) { return if_less(a[0], a[1], 1, 0); }}},
      {"where", {3, [](Operands a) { return if_less(0, abs(a[0]), a[1], a[2]); }}}};
  return all;
}

const std::map<std::string_view, OnWhole>& on_whole() {
  static const std::map<std::string_view, OnWhole> all{
      {"sum", [](const Value& a) { return sum(a); }},
      {"mean", [](const Value& a) { return sum(a) / a.size(); }},
      {"max", [](const Value& a) { return max(a); }},
      {"norm", [](const Value& a) { return norm(a); }}};
  return all;
}

bool is_known(const TracedOperation& operation) {
  const auto& [name, operands, constant, key] = operation;
  if (operands.empty()) {
    return name == "x" || name == "g" || name == "t" || name == "constant" || name == "number" ||
           name == "state";
  }
  return on_entries().contains(name) ? on_entries().at(name).first == operands.size()
                                     : on_whole().contains(name) && operands.size() == 1;
}

class Run {
 public:
  Run(const TracedRule& rule, Tuning<Rounded> tuning)
      : rule_(&rule), tuning_(std::move(tuning)), values_(rule.operations.size()) {}

  void operator()(MethodStep<Rounded>& step) {
    for (std::size_t k = 0; k < values_.size(); ++k) {
      const TracedOperation& operation = rule_->operations[k];
      values_[k] = operation.operands.empty() ? input(operation, step) : computed(operation);
    }
    for (const auto& [key, place] : rule_->new_state) {
      state_[key] = values_[place];
    }
    const Value& x = values_[rule_->result];
    step.x = x.size() == 1 ? Value::constant(step.x.size(), x[0]) : x;
  }

 private:
  Value input(const TracedOperation& operation, const MethodStep<Rounded>& step) {
    const std::string& name = operation.name;
    if (name == "x" || name == "g") {
      return name == "x" ? step.x : step.g;
    }
    if (name == "state") {
      return state_.try_emplace(operation.key, Value::zero(1)).first->second;
    }
    if (name == "number") {
      return {tuning_[operation.key]};
    }
    return {name == "t" ? Rounded(step.n + 1) : Rounded::scalar(operation.constant)};
  }

  [[nodiscard]] Value computed(const TracedOperation& operation) const {
    const auto found = on_entries().find(operation.name);
    if (found == on_entries().end()) {
      return {on_whole().at(operation.name)(values_[operation.operands[0]])};
    }
    int size = 1;
    for (const int place : operation.operands) {
      size = std::max(size, values_[place].size());
    }
    std::array<Rounded, 3> operands;
    return Value::generated(size, [&](int entry) {
      std::ranges::transform(operation.operands, operands.begin(), [&](int place) {
        return values_[place][values_[place].size() == 1 ? 0 : entry];
      });
      return found->second.second(operands);
    });
  }

  const TracedRule* rule_;
  Tuning<Rounded> tuning_;
  std::vector<Value> values_;
  std::map<std::string, Value> state_;
};

struct Traced {
  TracedRule traced;

  template <sgd::Scalar S>
  [[nodiscard]] StepRule<S> rule(const Tuning<S>& tuning) const {
    if constexpr (std::same_as<S, Rounded>) {
      return Run(traced, tuning);
    } else {
      throw std::logic_error("only a gate can run a traced rule");
    }
  }
};

}  // namespace

Method method_of(TracedRule rule) {
  for (const TracedOperation& operation : rule.operations) {
    if (!is_known(operation)) {
      throw std::invalid_argument("a rule cannot use " + operation.name);
    }
  }
  return kept_method("rule", Stage::update, {}, {},
                     std::make_shared<RulesOf<Traced>>(Traced{std::move(rule)}));
}

}  // namespace sgdcheck
