// The one header that an adapter includes. It needs only the standard library.
#pragma once

#include "sgdcheck/gate/job.hpp"

#define SGDCHECK_GATE_(number, id, T, ...)                                                     \
  static std::vector<T> sgdcheck_adapter_##number(const ::sgdcheck::Job<T>& job);              \
  static const bool sgdcheck_gate_##number = ::sgdcheck::register_gate(                        \
      id, {::sgdcheck::Methods(__VA_ARGS__), &sgdcheck_adapter_##number}, __FILE__, __LINE__); \
  static std::vector<T> sgdcheck_adapter_##number(const ::sgdcheck::Job<T>& job)
#define SGDCHECK_GATE(...) SGDCHECK_GATE_(__VA_ARGS__)

// GATE(id, double or float, methods...) { runs `job` and returns the last point }
#define GATE(...) SGDCHECK_GATE(__COUNTER__, __VA_ARGS__)
