#include "sgdcheck/cli/serve.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "sgdcheck/check/planned.hpp"
#include "sgdcheck/gate/expansion.hpp"
#include "sgdcheck/gate/plans/plan_json.hpp"
#include "sgdcheck/gate/plans/remote.hpp"
#include "sgdcheck/gate/terms.hpp"
#include "sgdcheck/method/traced_rule.hpp"
#include "sgdcheck/report/text.hpp"
#include "sgdcheck/support/errors.hpp"

namespace sgdcheck {
namespace {

using Json = nlohmann::ordered_json;

// Raised with any change to the messages. lib/python/sgdcheck/session.py has the same number.
constexpr int protocol = 1;

class ClientSubject final : public Subject {
 public:
  ClientSubject(Description its, Channel& channel) : Subject(std::move(its)), channel_(channel) {}

  [[nodiscard]] Trace run(const Plan& plan) const override {
    std::optional<Trace> trace = run_over(channel_, plan);
    return trace ? *std::move(trace) : throw std::runtime_error("the client has gone");
  }

 private:
  Channel& channel_;
};

Method traced_method(const Json& json) {
  TracedRule rule{{}, json.at("result"), json.at("new_state")};
  for (const Json& one : json.at("operations")) {
    rule.operations.push_back(
        {one.at("name"), one.at("operands"), one.at("constant"), one.at("key")});
  }
  return method_of(std::move(rule));
}

Formula formula_from(const Json& json) {
  Formula formula{{}, json.at("knobs"), json.at("ascends")};
  if (json.contains("traced")) {
    formula.methods.add(traced_method(json["traced"]));
  }
  for (const Json& parts : json.at("methods")) {
    std::optional<Method> whole;
    for (const std::string name : parts) {
      whole = whole ? whole->then(Method::named(name)) : Method::named(name);
    }
    formula.methods.add(whole.value());
  }
  if (const std::string clash = formula.methods.clash(); !clash.empty()) {
    throw UsageError("the rule can be only one of " + clash);
  }
  for (const Knob& knob :
       json.contains("traced") ? std::vector<Knob>() : knobs_of(formula.methods)) {
    if (!formula.knobs.contains(knob.name)) {
      throw UsageError("the rule reads " + knob.name + ", so say which argument that is");
    }
  }
  return formula;
}

Description description_from(const Json& json) {
  Description subject{.is_schedule = json.at("is_schedule"),
                      .variants = json.at("variants"),
                      .of_scalars = format_named(json.at("of_scalars")),
                      .takes_extremes = json.at("takes_extremes"),
                      .least_rank = json.at("least_rank"),
                      .most_rank = json.at("most_rank"),
                      .most_tensors = json.at("most_tensors"),
                      .plans = json.at("plans"),
                      .models = json.at("models"),
                      .left_out = json.at("left_out")};
  for (const Json& knob : json.at("knobs")) {
    subject.knobs.push_back({knob.at("name"), knob.at("values"), knob.at("is_whole")});
  }
  for (const Json& one : json.at("configurations")) {
    subject.configurations.push_back(
        {one.at("options"),
         one.at("formula").is_null() ? std::nullopt : std::optional(formula_from(one["formula"]))});
  }
  for (const Json& format : json.at("formats")) {
    subject.formats.push_back(format_named(format));
  }
  if (!json.at("coarsest").is_null()) {
    subject.coarsest = format_named(json["coarsest"]);
  }
  return subject;
}

Json json_of(const Reading& reading) {
  return {{"plan", json_of(reading.plan)},
          {"tensor", reading.place.tensor},
          {"steps", reading.place.steps},
          {"entry", reading.place.entry}};
}

Json json_of(const PlannedResult& planned, const std::string& gate, std::size_t id_width) {
  Result shown = planned.result;
  shown.case_file.clear();
  Json json{
      {"check", shown.id.substr(gate.size() + 1)}, {"verdict", name_of(shown.verdict.value())},
      {"is_as_expected", shown.is_as_expected()},  {"text", verdict_text(shown, id_width)},
      {"case_file", planned.result.case_file},     {"fault", nullptr}};
  if (const std::optional<Fault>& fault = planned.fault) {
    json["fault"] = {
        {"found", json_of(fault->found)},
        {"source_of_due", fault->source_of_due ? json_of(*fault->source_of_due) : Json()},
        {"due", fault->due},
        {"allowance", fault->allowance},
        {"threw", fault->thrown.has_value()}};
  }
  return json;
}

Json verdicts_on(const Json& request, Channel& channel) {
  const std::string id = request.at("id");
  const GateTerms terms{{}, request.at("known_faults"), request.at("skipped"), {}};
  Description subject = description_from(request);
  for (const std::string& check : terms.skipped) {
    subject.left_out[check] = "skipped";
  }
  const Lemma gate{.file = request.at("file"),
                   .line = request.at("line"),
                   .id = id,
                   .source = request.at("source"),
                   .gate = std::make_shared<GateEntry>(
                       GateEntry{id, terms, std::make_shared<ClientSubject>(subject, channel)})};
  const std::vector<Lemma> lemmas = lemmas_of_gate(gate, {});
  auto folders = CaseFolder::of_each(gate.source.empty() ? std::span<const Lemma>() : lemmas,
                                     CaseFolder::Saving::counterexamples);
  std::vector<CaseFolder*> own;
  std::size_t id_width = 0;
  for (const Lemma& lemma : lemmas) {
    own.push_back(folders.empty() ? nullptr : &folders.at(lemma.id));
    id_width = std::max(id_width, lemma.id.size());
  }
  const Settings settings{.seed = request.at("seed"), .effort = request.at("effort")};
  Json verdicts = Json::array();
  for (const PlannedResult& result : check_planned(lemmas, settings, own)) {
    verdicts.push_back(json_of(result, id, id_width));
  }
  return verdicts;
}

}  // namespace

void serve_client() {
  if (struct stat input{}; fstat(STDIN_FILENO, &input) != 0 || !S_ISSOCK(input.st_mode)) {
    throw UsageError("serve is for the Python client, which hands it a socket");
  }
  Channel channel{Descriptor(STDIN_FILENO)};
  std::string request;
  if (channel.send_bytes(Json{{"protocol", protocol}}.dump()) && channel.receive_bytes(request)) {
    channel.send_bytes(Json{{"verdicts", verdicts_on(Json::parse(request), channel)}}.dump(
        -1, ' ', false, Json::error_handler_t::replace));
  }
}

}  // namespace sgdcheck
