#include "sgdcheck/paths/phases.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace sgdcheck::simd {
namespace {

using sgd::Tape;
using Loop = Recording::Loop;

class PhaseCutter {
 public:
  PhaseCutter(const Recording& recording, PhasedProgram& phased)
      : recording_(recording),
        phased_(phased),
        rows_(recording.carried().size(), -1),
        reader_(recording.tape().size(), -1),
        is_live_(recording.loops().size()) {}

  void cut(const std::vector<Lanes>& outputs) {
    for (int word = 0; word < Recording::words_of_dice; ++word) {
      need(word);
    }
    for (const Lanes output : outputs) {
      read(output.node, after_all());
    }
    while (!needed_.empty()) {
      const Recording::Carried word = recording_.carried()[needed_.back()];
      needed_.pop_back();
      read(word.start, word.loop);
      read(word.next, word.loop);
    }
    add_phases();
    std::vector<Program::Assignment> results;
    results.reserve(outputs.size());
    for (const Lanes output : outputs) {
      results.push_back({phased_.rows++, output.node});
    }
    add_phase(0, 1, results);
  }

 private:
  [[nodiscard]] const Loop& loop(int number) const { return recording_.loops()[number]; }
  [[nodiscard]] int after_all() const { return static_cast<int>(recording_.loops().size()); }

  void need(int word) {
    if (rows_[word] < 0) {
      const int owner = recording_.carried()[word].loop;
      rows_[word] = row_for(recording_.carried()[word]);
      is_live_[owner] = true;
      if (owner != Recording::process) {
        last_read_ = std::max({last_read_, loop(owner).first, loop(owner).last});
      }
      needed_.push_back(word);
    }
  }

  // The process ends at the horizon, so what is kept there can stay in its row.
  int row_for(const Recording::Carried& word) {
    const Loop& owner = loop(word.loop);
    if (word.loop == Recording::process || owner.last >= owner.first ||
        owner.first != recording_.horizon()) {
      return phased_.rows++;
    }
    const auto kept = static_cast<int>(recording_.tape()[word.start].word);
    need(kept);
    return rows_[kept];
  }

  // Marks the words that the node depends on.
  void read(int root, int reader) {
    for (std::vector<int> pending{root}; !pending.empty();) {
      const int node = pending.back();
      pending.pop_back();
      if (std::exchange(reader_[node], reader) == reader) {
        continue;
      }
      const Tape::Node& entry = recording_.tape()[node];
      if (entry.kind == Tape::Kind::computed) {
        pending.insert(pending.end(), entry.operands.begin(), entry.operands.end());
      } else if (entry.kind == Tape::Kind::carried) {
        require_known(recording_.carried()[entry.word].loop, reader);
        need(static_cast<int>(entry.word));
      }
    }
  }

  void require_known(int source, int reader) const {
    if (source != Recording::process && source != reader && reader != after_all() &&
        loop(source).last >= loop(reader).first) {
      throw sgd::NotOnLanes("an observer needs a value from a later time");
    }
  }

  // The times at which the set of running loops changes, with the loops that start then.
  [[nodiscard]] std::map<int, std::vector<int>> changes() const {
    std::map<int, std::vector<int>> starts{{0, {Recording::process}}};
    for (int number = Recording::process + 1; number < after_all(); ++number) {
      if (is_live_[number]) {
        starts[loop(number).first].push_back(number);
        starts[loop(number).last + 1];
      }
    }
    starts[last_read_];
    return starts;
  }

  void add_phases() {
    const std::map<int, std::vector<int>> starts = changes();
    std::vector<int> running;
    for (auto change = starts.begin(); change != starts.end(); ++change) {
      const int time = change->first;
      for (const int number : change->second) {
        add_phase(time, 1, assignments({number}, &Recording::Carried::start));
        running.push_back(number);
      }
      std::erase_if(running, [&](int number) {
        return number == Recording::process ? time >= last_read_ : time > loop(number).last;
      });
      if (std::next(change) == starts.end()) {
        break;
      }
      add_phase(time, std::next(change)->first - time,
                assignments(running, &Recording::Carried::next));
      if (std::all_of(std::next(change), starts.end(),
                      [](const auto& later) { return later.second.empty(); })) {
        phased_.phases.back().settling_rows = settling_rows(running);
      }
    }
  }

  [[nodiscard]] std::vector<int> settling_rows(const std::vector<int>& running) const {
    std::vector<int> rows;
    for (const int number : running) {
      if (loop(number).ends == Recording::Ends::once_true) {
        rows.push_back(rows_[loop(number).carried.front()]);
      } else if (number != Recording::process) {
        return {};
      }
    }
    return rows;
  }

  // The dice come last, so that each throw is made where it is used. The caller seeds them.
  [[nodiscard]] std::vector<Program::Assignment> assignments(
      const std::vector<int>& loops, int Recording::Carried::* value) const {
    std::vector<Program::Assignment> all;
    for (const int number : loops) {
      for (const int word : loop(number).carried) {
        const bool is_seeded =
            word < Recording::words_of_dice && value == &Recording::Carried::start;
        if (rows_[word] >= 0 && !is_seeded) {
          all.push_back({rows_[word], recording_.carried()[word].*value});
        }
      }
    }
    std::ranges::stable_partition(
        all, [](const Program::Assignment& one) { return one.row >= Recording::words_of_dice; });
    return all;
  }

  void add_phase(int first, int steps, const std::vector<Program::Assignment>& assignments) {
    phased_.phases.push_back({first, steps, Program(recording_.tape(), rows_, assignments)});
  }

  const Recording& recording_;
  PhasedProgram& phased_;
  std::vector<int> rows_;    // of each carried word, if it is needed
  std::vector<int> reader_;  // the loop that last read each node
  std::vector<bool> is_live_;
  std::vector<int> needed_;  // words whose own needs are yet to be marked
  int last_read_ = 0;        // the last time at which an observer reads the process
};

}  // namespace

PhasedProgram::PhasedProgram(const Recording& recording, const std::vector<Lanes>& outputs)
    : functions_of_time(recording.functions()),
      outputs(static_cast<int>(outputs.size())),
      nodes(recording.tape().size()) {
  PhaseCutter(recording, *this).cut(outputs);
}

}  // namespace sgdcheck::simd
