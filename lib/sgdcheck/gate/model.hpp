// The tensors that a gate hands to an optimiser's class.
#pragma once

#include <concepts>
#include <utility>

#include "sgdcheck/gate/plans/plan.hpp"
#include "sgdcheck/method/tuning.hpp"

namespace sgdcheck {

template <class T>
class Array {
 public:
  Array(std::vector<int> lengths, Layout layout)
      : shape(std::move(lengths)), strides(shape.size()) {
    int stride = layout == Layout::strided ? 2 : 1;
    for (std::size_t k = 0; k < shape.size(); ++k) {
      const std::size_t axis = layout == Layout::transposed ? k : shape.size() - 1 - k;
      strides[axis] = stride;
      stride *= shape[axis];
    }
    storage_.resize(stride, static_cast<T>(0));
    places_ = {0};
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
      for (const int start : std::exchange(places_, {})) {
        for (int i = 0; i < shape[axis]; ++i) {
          places_.push_back(start + i * strides[axis]);
        }
      }
    }
  }

  [[nodiscard]] int size() const { return static_cast<int>(places_.size()); }
  // Counted row by row, whatever the layout.
  T& operator[](int entry) { return storage_[places_[entry]]; }
  const T& operator[](int entry) const { return storage_[places_[entry]]; }
  [[nodiscard]] T* data() { return storage_.data(); }
  [[nodiscard]] const T* data() const { return storage_.data(); }

  std::vector<int> shape;
  std::vector<int> strides;  // in entries

 private:
  std::vector<T> storage_;
  std::vector<int> places_;
};

// The short formats are tuned in float.
template <class T>
using TuningFor = Tuning<std::conditional_t<std::same_as<T, double>, double, float>>;

template <class T>
struct Tensor {
  Array<T> x;
  Array<T> g;
  bool has_gradient = true;
  int group = 0;
  TuningFor<T> tuning;  // of its group
};

template <class T>
struct Model {
  std::vector<Tensor<T>> tensors;
  std::string variant;
};

}  // namespace sgdcheck
