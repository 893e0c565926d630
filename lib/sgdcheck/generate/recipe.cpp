#include "sgdcheck/generate/recipe.hpp"

#include "sgdcheck/search/drawer.hpp"
#include "sgdcheck/search/shrink.hpp"

namespace sgdcheck::gen {
namespace {

constexpr int most_discards = 1'000;

// This regime has the noise of infinite support too.
const Conditions conditions{.regime = Regime::sampled};

struct Attempt {
  std::any value;   // empty if the case was discarded
  Outcome outcome;  // without the fixed choices
};

Record with_fixed(const Recipe& recipe, Record own) {
  own.insert(own.begin(), recipe.fixed.begin(), recipe.fixed.end());
  return own;
}

Attempt attempt(const Recipe& recipe, const Record& own, ChoiceSource* source) {
  const Record record = with_fixed(recipe, own);
  Trial trial(conditions, record, source);
  Given<double> given;
  try {
    Attempt made{recipe.in_doubles(given), trial.outcome()};
    made.outcome.record.erase(made.outcome.record.begin(),
                              made.outcome.record.begin() + std::ssize(recipe.fixed));
    return made;
  } catch (const Discarded&) {
    return {{}, trial.outcome()};
  }
}

Outcome drawn(const Recipe& recipe, rc::Random random, int size) {
  for (int discards = 0; discards < most_discards; ++discards) {
    Drawer drawer(random.next(), std::min(size, largest_size));
    Attempt made = attempt(recipe, {}, &drawer);
    if (made.value.has_value()) {
      return std::move(made.outcome);
    }
    if (!made.outcome.message.empty()) {
      throw rc::GenerationFailure(made.outcome.message);
    }
  }
  throw rc::GenerationFailure("nothing that was drawn met the hypotheses");
}

// Every simpler value is offered, and the property decides which to keep.
class Shrinks {
 public:
  Shrinks(std::shared_ptr<const Shrinking> shrinking, const Shrunk& from)
      : shrinking_(std::move(shrinking)), next_(shrinking_->simpler_than(from)) {}

  rc::Maybe<Shrunk> operator()() {
    std::optional<Shrunk> simpler = next_();
    return simpler ? rc::Maybe<Shrunk>(*std::move(simpler)) : rc::Nothing;
  }

 private:
  std::shared_ptr<const Shrinking> shrinking_;
  std::function<std::optional<Shrunk>()> next_;
};

}  // namespace

std::string Made::text() const {
  const Interval::Precision precision(Interval::default_bits);
  Trial trial(conditions, record, nullptr);
  Given<Interval> given;
  std::string text;
  try {
    recipe->in_intervals(given);
    return show_each(trial.outcome().account.facts, [](const std::string& fact) { return fact; });
  } catch (const Undecided&) {
    Undecided::forget();
  } catch (const Discarded&) {
    text = "on the edge of its class: ";
  }
  return text + show_each(record, [](const Choice& choice) {
           return choice.name.text() + " = " +
                  (choice.label.empty() ? choice.value.text() : std::string(choice.label));
         });
}

rc::Gen<Made> made_by(Recipe recipe) {
  const auto shared = std::make_shared<const Recipe>(std::move(recipe));
  const auto retry = [shared](const Record& own) {
    Attempt made = attempt(*shared, own, nullptr);
    return made.value.has_value() ? std::optional(std::move(made.outcome)) : std::nullopt;
  };
  const auto shrinking =
      std::make_shared<const Shrinking>(Shrinking{retry, nullptr, [] { return false; }});
  return [=](const rc::Random& random, int size) {
    const auto tree = rc::shrinkable::shrinkRecur(
        Shrunk{std::make_shared<const Outcome>(drawn(*shared, random, size))},
        [=](const Shrunk& from) { return rc::makeSeq<Shrinks>(shrinking, from); });
    return rc::shrinkable::map(tree, [=](const Shrunk& shrunk) {
      const Record& own = shrunk.outcome->record;
      return Made{attempt(*shared, own, nullptr).value, with_fixed(*shared, own), shared};
    });
  };
}

}  // namespace sgdcheck::gen
