#include "sgdcheck/search/shrink.hpp"

#include <algorithm>
#include <set>

#include <map>
#include "sgdcheck/search/simplicity.hpp"

namespace sgdcheck {
namespace {

// An edit of a record, and how much else may move to make up for it.
struct Edit {
  // Simplifying one number must not spoil another that is short already.
  enum class Slack { none, long_numbers, all_numbers };

  std::vector<std::pair<std::size_t, Number>> changes;
  Slack slack = Slack::none;
  std::optional<Name> removed{};  // an item of a list, whose place the last one takes
};

// A later choice of a record overrides an earlier one of the same name.
void rename(Record& record, const std::string& old_prefix, const std::string& new_prefix) {
  for (Choice& choice : record) {
    if (choice.name.text().starts_with(old_prefix)) {
      choice.name = new_prefix + choice.name.text().substr(old_prefix.size());
    }
  }
}

// Every simpler case that one edit of a case leads to.
class Simplifications {
 public:
  Simplifications(const Shrinking& shrinking, const Shrunk& from)
      : shrinking_(&shrinking), from_(from.outcome), resume_at_(from.resume_at) {}

  std::optional<Shrunk> operator()() {
    if (next_ == 0) {
      list_edits();
    }
    while (next_ < edits_.size() && !shrinking_->is_out_of_budget()) {
      const Edit& edit = edits_[next_++];
      std::optional<Outcome> outcome = apply(edit);
      if (outcome && complexity_of(*outcome) < complexity_of(*from_)) {
        const std::size_t place = edit.changes.front().first;
        return Shrunk{std::make_shared<const Outcome>(*std::move(outcome)),
                      record()[place].domain.is_discrete() ? 0 : place + 1};
      }
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] const Record& record() const { return from_->record; }

  void list_edits() {
    const std::size_t resumed =
        resume_at_ == 0 ? record().size() : std::min(resume_at_, record().size());
    list_numbers(resumed, record().size());
    list_structure(Edit::Slack::none);
    list_structure(Edit::Slack::all_numbers);
    list_resets();
    list_numbers(0, resumed);
  }

  void list_structure(Edit::Slack slack) {
    for (std::size_t i = 0; i < record().size(); ++i) {
      if (record()[i].domain.is_discrete()) {
        for (const Number& value : simpler_values(record()[i])) {
          edits_.push_back({{{i, value}}, slack});
        }
        list_removals(i, slack);
      }
    }
  }

  // Lowering a list's length drops its last item, and the needless one may be any.
  void list_removals(std::size_t index, Edit::Slack slack) {
    const Choice& length = record()[index];
    const std::string& text = length.name.text();
    if (text.ends_with(list_length) && length.value.numerator > length.domain.low) {
      const Name list = text.substr(0, text.rfind('.'));
      for (int item = 0; item + 1 < length.value.numerator; ++item) {
        edits_.push_back({{{index, {length.value.numerator - 1}}}, slack, indexed(list, item)});
      }
    }
  }

  // All numbers to their simplest at once, and then those of each vector.
  void list_resets() {
    Edit all;
    std::map<std::string_view, Edit> vectors;
    for (std::size_t i = 0; i < record().size(); ++i) {
      const Choice& choice = record()[i];
      if (!choice.domain.is_discrete() && choice.value.value() != choice.domain.simplest.value()) {
        all.changes.emplace_back(i, choice.domain.simplest);
        vectors[choice.name.is_entry() ? choice.name.vector() : ""].changes.emplace_back(
            i, choice.domain.simplest);
      }
    }
    vectors.insert_or_assign("", all);
    for (const auto& [name, edit] : vectors) {
      if (edit.changes.size() > 1) {
        edits_.push_back(edit);
      }
    }
  }

  void list_numbers(std::size_t first, std::size_t end) {
    for (std::size_t i = first; i < end; ++i) {
      const Choice& choice = record()[i];
      const std::vector<Number> values =
          choice.domain.is_discrete() ? std::vector<Number>() : simpler_values(choice);
      for (const Number& value : values) {
        edits_.push_back({{{i, value}}});
        list_with_twins(i, value);
        edits_.push_back({{{i, value}}, Edit::Slack::long_numbers});
      }
    }
  }

  // Numbers that are equal or opposite may have to stay so.
  void list_with_twins(std::size_t index, const Number& value) {
    Edit edit;
    const double old = record()[index].value.value();
    for (std::size_t i = index; i < record().size(); ++i) {
      const double other = record()[i].value.value();
      if (!record()[i].domain.is_discrete() && std::abs(other) == std::abs(old)) {
        edit.changes.emplace_back(
            i, Number{other == old ? value.numerator : -value.numerator, value.denominator});
      }
    }
    if (edit.changes.size() > 1) {
      edits_.push_back(std::move(edit));
    }
  }

  [[nodiscard]] std::optional<Outcome> apply(const Edit& edit) const {
    Record edited = record();
    for (const auto& [index, value] : edit.changes) {
      edited[index].set(value);
    }
    if (edit.removed) {
      const int last = static_cast<int>(edit.changes.front().second.numerator);
      rename(edited, indexed(edit.removed->vector(), last).text(), edit.removed->text());
    }
    if (edit.slack == Edit::Slack::none) {
      return shrinking_->retry(edited);
    }
    std::set<std::string_view> long_ones;
    for (const Choice& choice : edited) {
      if (!is_short(choice.value)) {
        long_ones.insert(choice.name);
      }
    }
    if (!shrinking_->repair || (edit.slack == Edit::Slack::long_numbers && long_ones.empty())) {
      return std::nullopt;
    }
    return shrinking_->repair(edited, [&](const Choice& choice) {
      return !choice.domain.is_discrete() &&
             (edit.slack == Edit::Slack::all_numbers || long_ones.contains(choice.name));
    });
  }

  const Shrinking* shrinking_;
  std::shared_ptr<const Outcome> from_;
  std::size_t resume_at_;
  std::vector<Edit> edits_;
  std::size_t next_ = 0;
};

}  // namespace

std::function<std::optional<Shrunk>()> Shrinking::simpler_than(const Shrunk& from) const {
  return Simplifications(*this, from);
}

Outcome Shrinking::from(Outcome start) const {
  Shrunk simplest{std::make_shared<const Outcome>(std::move(start))};
  while (std::optional<Shrunk> simpler = simpler_than(simplest)()) {
    simplest = *std::move(simpler);
  }
  return *simplest.outcome;
}

}  // namespace sgdcheck
