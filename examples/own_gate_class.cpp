#include "sgdcheck/gate.hpp"

using sgdcheck::Method;
using Model = sgdcheck::Model<float>;

class Momentum {
 public:
  using State = std::vector<std::vector<float>>;

  explicit Momentum(const Model& model) {
    for (const auto& tensor : model.tensors) {
      m_.emplace_back(tensor.x.size());
    }
  }

  void step(Model& model) {
    for (std::size_t k = 0; k < m_.size(); ++k) {
      auto& [x, g, has_gradient, group, tuning] = model.tensors[k];
      for (int j = 0; has_gradient && j < x.size(); ++j) {
        m_[k][j] = tuning.momentum * m_[k][j] + g[j];
        x[j] -= tuning.rate * m_[k][j];
      }
    }
  }

  [[nodiscard]] State save() const { return m_; }
  void load(const State& saved) { m_ = saved; }

 private:
  State m_;
};

GATE_CLASS("momentum", Momentum, float, Method::momentum);
