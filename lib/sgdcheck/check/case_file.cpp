#include "sgdcheck/check/case_file.hpp"

#include <fmt/format.h>

#include <charconv>
#include <nlohmann/json.hpp>
#include <set>

#include "sgdcheck/gate/plans/plan_json.hpp"
#include "sgdcheck/support/errors.hpp"
#include "sgdcheck/support/json_file.hpp"
#include "sgdcheck/support/spelling.hpp"

namespace sgdcheck {
namespace {

using Json = nlohmann::ordered_json;

constexpr int format_version = 1;
constexpr std::string_view kind = "sgdcheck case";
constexpr std::uintmax_t most_bytes = 4'000'000;

// A JSON number means the decimal that it shows. Any other value is written
// "numerator/denominator".
Json to_json(const Number& number) {
  const Number decimal = Number::as_typed(number.value());
  // Each product is exact in the wider type or far from the other.
  const bool is_decimal = static_cast<long double>(decimal.numerator) * number.denominator ==
                          static_cast<long double>(number.numerator) * decimal.denominator;
  if (!is_decimal) {
    return fmt::format("{}/{}", number.numerator, number.denominator);
  }
  const bool is_whole = decimal.denominator == 1 &&
                        decimal.numerator == std::floor(decimal.numerator) &&
                        std::abs(decimal.numerator) <= max_magnitude;
  return is_whole ? Json(std::llround(decimal.numerator)) : Json(number.value());
}

std::optional<double> number_in(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  text = text.substr(0, text.find_last_not_of(' ') + 1);
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() && end == text.data() + text.size() && std::isfinite(value)
             ? std::optional(value)
             : std::nullopt;
}

std::optional<Number> number_from(const Json& value) {
  if (!value.is_string()) {
    return value.is_number() ? std::optional(Number::as_typed(value.get<double>())) : std::nullopt;
  }
  const std::string_view text = value.get_ref<const std::string&>();
  const std::size_t slash = text.find('/');
  const std::optional<double> top = number_in(text.substr(0, slash));
  if (!top || slash == std::string_view::npos) {
    return top ? std::optional(Number::as_typed(*top)) : std::nullopt;
  }
  const std::optional<double> bottom = number_in(text.substr(slash + 1));
  return bottom > 0 && bottom == std::floor(*bottom) ? std::optional(Number{*top, *bottom})
                                                     : std::nullopt;
}

Choice choice_from(const std::string& name, const Json& value) {
  if (const std::optional<Number> number = number_from(value)) {
    return {name, Domain::real(), *number};
  }
  if (!value.is_string() || value.get_ref<const std::string&>().empty()) {
    throw UsageError(fmt::format(
        "the choice \"{}\" must be a number, a fraction such as \"1/3\", or the name of an option",
        name));
  }
  // A label must outlive every record, as a name does.
  return {name, Domain::real(), {}, Name(value.get<std::string>()).text()};
}

template <class T>
T field(const Json& file, const char* key, const char* type,
        std::optional<T> otherwise = std::nullopt) {
  try {
    return otherwise && !file.contains(key) ? *otherwise : file.at(key).get<T>();
  } catch (const Json::exception&) {
    throw UsageError(fmt::format("\"{}\" must be present as {}", key, type));
  }
}

void require_known_format(const Json& file) {
  if (!file.is_object() || file.value("kind", Json()) != kind) {
    throw UsageError(fmt::format(R"(it is not a case file: it lacks "kind": "{}")", kind));
  }
  require_format(file, format_version);
  const std::set<std::string> known{"kind",    "format",  "id",    "source",  "regime",
                                    "tighten", "dropped", "about", "choices", "plan"};
  for (const auto& [key, value] : file.items()) {
    if (!known.contains(key)) {
      throw UsageError(fmt::format("\"{}\" is not a field of a case file", key));
    }
  }
}

// Dropping f.convex once dropped f.growing with it. Such a case has the free constant f.phi(1).
void drop_growth_if_free(StoredCase& stored) {
  std::vector<std::string>& dropped = stored.conditions.dropped;
  for (const Choice& choice : stored.record) {
    const std::string subject(choice.name.subject());
    if (choice.name.text() == subject + ".phi(1)" &&
        std::ranges::count(dropped, subject + ".convex") > 0 &&
        std::ranges::count(dropped, subject + ".growing") == 0) {
      dropped.push_back(subject + ".growing");
    }
  }
}

StoredCase case_from(const Json& file) {
  require_known_format(file);
  StoredCase stored{.id = bytes_spelt(field<std::string>(file, "id", "text")),
                    .source = bytes_spelt(field<std::string>(file, "source", "text", ""))};
  if (file.contains("plan")) {
    stored.plan = plan_from(file["plan"]);
    return stored;
  }
  const auto regime = field<std::string>(file, "regime", "text", "exact");
  const std::optional<Number> k = number_from(file.value("tighten", Json(1)));
  if (regime != "exact" && regime != "sampled") {
    throw UsageError(R"("regime" must be "exact" or "sampled")");
  }
  if (!k || !(k->value() > 0 && k->value() <= 1)) {
    throw UsageError("\"tighten\" must be above 0 and at most 1");
  }
  stored.conditions = {.regime = regime == "exact" ? Regime::exact : Regime::sampled,
                       .tighten = *k,
                       .dropped = field<std::vector<std::string>>(
                           file, "dropped", "a list of names", std::vector<std::string>())};
  std::ranges::transform(stored.conditions.dropped, stored.conditions.dropped.begin(), bytes_spelt);
  for (const auto& [name, value] :
       field<std::map<std::string, Json>>(file, "choices", "an object")) {
    stored.record.push_back(choice_from(bytes_spelt(name), value));
  }
  drop_growth_if_free(stored);
  return stored;
}

}  // namespace

std::string case_file_text(const StoredCase& stored) {
  Json file{{"kind", kind}, {"format", format_version}, {"id", spelt_in_utf8(stored.id)}};
  if (!stored.source.empty()) {
    file["source"] = spelt_in_utf8(stored.source);
  }
  const auto text = [&] { return file.dump(2, ' ', false, Json::error_handler_t::replace) + '\n'; };
  if (stored.plan) {
    file["about"] = stored.facts;
    file["plan"] = json_of(*stored.plan);
    return text();
  }
  file["regime"] = stored.conditions.regime == Regime::exact ? "exact" : "sampled";
  file["tighten"] = to_json(stored.conditions.tighten);
  std::ranges::transform(stored.conditions.dropped,
                         std::back_inserter(file["dropped"] = Json::array()), spelt_in_utf8);
  file["about"] = stored.facts;
  Json& choices = file["choices"] = Json::object();
  for (const Choice& choice : stored.record) {
    // These are named by their line, which any edit of the lemma moves. A replay finds them anew.
    if (!choice.is_sharp_direction()) {
      choices[spelt_in_utf8(choice.name.text())] =
          choice.label.empty() ? to_json(choice.value) : Json(choice.label);
    }
  }
  return text();
}

StoredCase read_case_file(const std::filesystem::path& path) {
  std::error_code failure;
  if (const auto size = std::filesystem::file_size(path, failure); failure || size > most_bytes) {
    throw UsageError(
        fmt::format("{}: {}", path.string(),
                    failure ? failure.message() : "it is past the limit of 4 MB for a case file"));
  }
  StoredCase stored;
  read_json_file(path, [&](const Json& file) { stored = case_from(file); });
  stored.path = path;
  return stored;
}

}  // namespace sgdcheck
