#include "sgdcheck/paths/recording.hpp"

#include <algorithm>
#include <utility>

#include "sgdcheck/paths/lanes/tape.hpp"

namespace sgdcheck {
namespace {

using Kind = sgd::Tape::Kind;

thread_local Recording* current_recording = nullptr;

}  // namespace

Recording::Recording(int horizon)
    : horizon_(horizon),
      tape_(std::make_unique<sgd::Tape>()),
      outer_(std::exchange(current_recording, this)) {}

Recording::~Recording() { current_recording = outer_; }

Recording& Recording::current() {
  if (current_recording == nullptr) {
    throw std::logic_error("a path on lanes can only be read while its event is recorded");
  }
  return *current_recording;
}

void Recording::add_loop(int first, int last, const std::vector<sgd::Taped*>& places) {
  sgd::require_count("time on a path", first, 0, horizon_);
  sgd::require_count("time on a path", last, first - 1, horizon_);
  const auto number = static_cast<int>(loops_.size());
  Loop& loop = loops_.emplace_back(first, last);
  for (sgd::Taped* place : places) {
    loop.carried.push_back(static_cast<int>(carried_.size()));
    const int start = std::exchange(place->node, tape_->leaf(Kind::carried, loop.carried.back()));
    carried_.push_back({number, start, place->node});
  }
}

void Recording::open(int first, int last, const std::vector<sgd::Taped*>& places, Ends ends) {
  if (open_loop_ >= 0) {
    throw sgd::NotOnLanes("one loop over time lies inside another");
  }
  add_loop(first, last, places);
  loops_.back().ends = ends;
  open_loop_ = static_cast<int>(loops_.size()) - 1;
}

void Recording::close(const std::vector<sgd::Taped*>& places) {
  const std::vector<int>& words = loops_.at(std::exchange(open_loop_, -1)).carried;
  if (words.size() != places.size()) {
    throw sgd::NotOnLanes("the state changes its size");
  }
  for (std::size_t i = 0; i < words.size(); ++i) {
    carried_[words[i]].next = std::exchange(places[i]->node, tape_->leaf(Kind::carried, words[i]));
  }
}

void Recording::keep(int n, const std::vector<sgd::Taped*>& places) {
  if (n != 0) {
    add_loop(n, n - 1, places);
    return;
  }
  for (sgd::Taped* place : places) {
    place->node = carried_.at((*tape_)[place->node].word).start;
  }
}

Lanes Recording::of_time(const void* key, std::function<double(int)> function) {
  const auto same = key == nullptr ? keys_.end() : std::ranges::find(keys_, key);
  const auto number = static_cast<int>(same - keys_.begin());
  if (same == keys_.end()) {
    keys_.push_back(key);
    functions_.push_back(std::move(function));
  }
  return Lanes(sgd::Taped{tape_->leaf(Kind::of_time, number)});
}

}  // namespace sgdcheck
