// The one header that an adapter includes. It needs only the standard library.
#pragma once

#include "sgdcheck/gate/class_runner.hpp"

#define SGDCHECK_GATE_(number, id, T, ...)                                                         \
  static std::vector<T> sgdcheck_adapter_##number(const ::sgdcheck::Job<T>& job);                  \
  static const bool sgdcheck_gate_##number = ::sgdcheck::register_gate(                            \
      id, ::sgdcheck::GateTerms::of(__VA_ARGS__), &sgdcheck_adapter_##number, __FILE__, __LINE__); \
  static std::vector<T> sgdcheck_adapter_##number(const ::sgdcheck::Job<T>& job)
#define SGDCHECK_GATE(...) SGDCHECK_GATE_(__VA_ARGS__)

#define SGDCHECK_GATE_CLASS_(number, id, Class, T, ...)                                          \
  static const bool sgdcheck_gate_##number = ::sgdcheck::register_gate(                          \
      id, ::sgdcheck::GateTerms::of(__VA_ARGS__),                                                \
      ::sgdcheck::ClassRunner<Class, T>::description(),                                          \
      [](const ::sgdcheck::Plan& plan) { return ::sgdcheck::ClassRunner<Class, T>::run(plan); }, \
      __FILE__, __LINE__)
#define SGDCHECK_GATE_CLASS(...) SGDCHECK_GATE_CLASS_(__VA_ARGS__)

// GATE(id, double or float, terms...) { runs `job` and returns the last point }
#define GATE(...) SGDCHECK_GATE(__COUNTER__, __VA_ARGS__)
// GATE_CLASS(id, a class that takes one step at a time, its scalar, terms...);
#define GATE_CLASS(...) SGDCHECK_GATE_CLASS(__COUNTER__, __VA_ARGS__)
