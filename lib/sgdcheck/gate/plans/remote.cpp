#include "sgdcheck/gate/plans/remote.hpp"

#include <nlohmann/json.hpp>

#include "sgdcheck/gate/plans/plan_json.hpp"

namespace sgdcheck {

using Json = nlohmann::ordered_json;

NLOHMANN_JSON_SERIALIZE_ENUM(Trace::Ending, {{Trace::Ending::threw, "threw"},
                                             {Trace::Ending::refused, "refused"},
                                             {Trace::Ending::finished, "finished"}})

std::optional<Trace> run_over(Channel& channel, const Plan& plan) {
  std::string ending;
  std::string numbers;
  if (!channel.send_bytes(Json{{"run", json_of(plan)}}.dump()) || !channel.receive_bytes(ending) ||
      !channel.receive_bytes(numbers)) {
    return std::nullopt;
  }
  const Json told = Json::parse(ending);
  Trace trace{told.at("ending"), told.at("message")};
  if (trace.ending != Trace::Ending::finished) {
    return trace;
  }
  std::size_t read = 0;
  const auto read_each = [&](std::vector<std::vector<double>>& lists) {
    for (const TensorPlan& tensor : plan.tensors) {
      std::vector<double>& list = lists.emplace_back(1L * plan.steps * tensor.size());
      const std::size_t bytes = list.size() * sizeof(double);
      if (numbers.copy(reinterpret_cast<char*>(list.data()), bytes, read) != bytes) {
        throw std::runtime_error("the optimiser's process sent too few numbers");
      }
      read += bytes;
    }
  };
  read_each(trace.paths);
  if (read < numbers.size()) {
    read_each(trace.gradients);
  }
  return trace;
}

void serve_plans(Channel& channel, const Subject& subject) {
  for (std::string request; channel.receive_bytes(request);) {
    const Trace trace = subject.run(plan_from(Json::parse(request).at("run")));
    std::string numbers;
    for (const auto* lists : {&trace.paths, &trace.gradients}) {
      for (const std::vector<double>& list : *lists) {
        numbers.append(reinterpret_cast<const char*>(list.data()), list.size() * sizeof(double));
      }
    }
    channel.send_bytes(Json{{"ending", trace.ending}, {"message", trace.message}}.dump(
        -1, ' ', false, Json::error_handler_t::replace));
    channel.send_bytes(numbers);
  }
}

}  // namespace sgdcheck
