// Optimisers that take one step at a time, each with one fault that can be switched on.
#include <Eigen/Core>
#include <cmath>

#include "sgdcheck/gate.hpp"

using sgdcheck::known_fault;
using sgdcheck::Method;
using sgdcheck::Model;
using sgdcheck::skip_check;
using sgdcheck::Tuning;

namespace {

enum class Slip {
  none,
  count_in_bfloat16,
  shared_count,
  moves_while_absent,
  count_not_saved,
  saved_in_short_format,
  count_not_reset,
  decays_gradient_in_place,
  ignores_strides,
  skips_tail,
  first_group_only,
  blocked_lacks_epsilon,
  throws_at_step_three,
};

template <class T, Slip slip>
class Adam {
 public:
  static constexpr std::array variants{"plain", "blocked"};

  struct Memory {
    std::vector<float> m;
    std::vector<float> v;
    float count = 0;
  };

  explicit Adam(const Model<T>& model) {
    for (const auto& tensor : model.tensors) {
      memory_.push_back({std::vector<float>(tensor.x.size()), std::vector<float>(tensor.x.size())});
    }
  }

  void step(Model<T>& model) {
    for (std::size_t k = 0; k < memory_.size(); ++k) {
      float& count = memory_[k].count;
      count += model.tensors[k].has_gradient ? 1 : 0;
      count = slip == Slip::count_in_bfloat16 ? static_cast<float>(Eigen::bfloat16(count)) : count;
      if (slip == Slip::throws_at_step_three && count == 3) {
        throw std::runtime_error("no third step");
      }
    }
    for (std::size_t k = 0; k < memory_.size(); ++k) {
      if (model.tensors[k].has_gradient || slip == Slip::moves_while_absent) {
        move(model, k);
      }
    }
  }

  [[nodiscard]] std::vector<Memory> save() const { return memory_; }

  void load(const std::vector<Memory>& saved) {
    memory_ = saved;
    for (Memory& one : memory_) {
      one.count = slip == Slip::count_not_saved ? 0 : one.count;
      for (float& m : one.m) {
        m = slip == Slip::saved_in_short_format ? static_cast<float>(static_cast<T>(m)) : m;
      }
    }
  }

  void reset() {
    for (auto& [m, v, count] : memory_) {
      std::ranges::fill(m, 0);
      std::ranges::fill(v, 0);
      count = slip == Slip::count_not_reset ? count : 0;
    }
  }

 private:
  void move(Model<T>& model, std::size_t k) {
    auto& [x, gradient, has_gradient, group, own] = model.tensors[k];
    const auto& tuning = slip == Slip::first_group_only ? model.tensors[0].tuning : own;
    const float t =
        std::max(memory_[slip == Slip::shared_count ? memory_.size() - 1 : k].count, 1.0F);
    const bool lacks_epsilon = slip == Slip::blocked_lacks_epsilon && model.variant == "blocked";
    const int end = slip == Slip::skips_tail && x.size() > 8 ? x.size() / 8 * 8 : x.size();
    for (int j = 0; j < end; ++j) {
      const T& entry = slip == Slip::ignores_strides ? gradient.data()[j] : gradient[j];
      const float g = static_cast<float>(entry) + tuning.decay * static_cast<float>(x[j]);
      gradient[j] = slip == Slip::decays_gradient_in_place ? static_cast<T>(g) : gradient[j];
      float& m = memory_[k].m[j];
      float& v = memory_[k].v[j];
      m += (1 - tuning.beta1) * (g - m);
      v += (1 - tuning.beta2) * (g * g - v);
      const float root = std::sqrt(v / (1 - std::pow(tuning.beta2, t)));
      const float size = tuning.rate / (1 - std::pow(tuning.beta1, t));
      x[j] = static_cast<T>(static_cast<float>(x[j]) -
                            size * m / (root + (lacks_epsilon ? 1e-8F : tuning.epsilon)));
    }
  }

  std::vector<Memory> memory_;
};

template <Slip slip>
using FloatAdam = Adam<float, slip>;
using BrainAdam = Adam<Eigen::bfloat16, Slip::none>;
using HalfAdam = Adam<Eigen::half, Slip::none>;
using LossyAdam = Adam<Eigen::bfloat16, Slip::saved_in_short_format>;

template <bool is_faulty>
class Staircase {
 public:
  explicit Staircase(const Tuning<float>& tuning) : tuning_(tuning), rate_(tuning.rate) {}

  [[nodiscard]] float rate() const { return rate_; }
  void step() {
    before_ = rate_;
    rate_ *= ++count_ % tuning_.period == 0 ? tuning_.factor : 1;
  }
  // The fault writes the checkpoint before the schedule advances.
  [[nodiscard]] std::pair<float, int> save() const { return {is_faulty ? before_ : rate_, count_}; }
  void load(std::pair<float, int> saved) { std::tie(rate_, count_) = saved; }
  void jump_to(int step) {
    const int drops = (is_faulty ? step - 1 : step) / tuning_.period;
    count_ = step;
    rate_ = tuning_.rate * std::pow(tuning_.factor, static_cast<float>(drops));
  }

 private:
  Tuning<float> tuning_;
  float rate_;
  float before_ = rate_;
  int count_ = 0;
};

// Of one tensor at a time, with two numbers of memory for each entry.
template <void (*move)(sgdcheck::Tensor<float>&, std::vector<float>&, std::vector<float>&)>
class Plain {
 public:
  explicit Plain(const Model<float>& model) {
    for (const auto& tensor : model.tensors) {
      m_.emplace_back(tensor.x.size());
    }
    v_ = m_;
  }

  void step(Model<float>& model) {
    for (std::size_t k = 0; k < m_.size(); ++k) {
      if (model.tensors[k].has_gradient) {
        move(model.tensors[k], m_[k], v_[k]);
      }
    }
  }

 private:
  std::vector<std::vector<float>> m_;
  std::vector<std::vector<float>> v_;
};

template <bool is_faulty>
void centred_rmsprop(sgdcheck::Tensor<float>& tensor, std::vector<float>& m,
                     std::vector<float>& v) {
  const float alpha = tensor.tuning["alpha"];
  for (int j = 0; j < tensor.x.size(); ++j) {
    const float g = tensor.g[j];
    m[j] = alpha * m[j] + (1 - alpha) * g;
    v[j] = alpha * v[j] + (1 - alpha) * g * g;
    const float spread = is_faulty ? v[j] - m[j] * m[j] : std::max(v[j] - m[j] * m[j], 0.0F);
    tensor.x[j] -= tensor.tuning.rate * g / (std::sqrt(spread) + tensor.tuning.epsilon);
  }
}

// The fault orthogonalises the gradient, and not the momentum.
template <bool is_faulty>
void muon(sgdcheck::Tensor<float>& tensor, std::vector<float>& m, std::vector<float>& /*unused*/) {
  const int rows = tensor.x.shape.size() > 1 ? tensor.x.shape[0] : 1;
  const int columns = tensor.x.size() / rows;
  Eigen::MatrixXf X(rows, columns);
  for (int j = 0; j < tensor.x.size(); ++j) {
    m[j] += (1 - tensor.tuning.momentum) * (tensor.g[j] - m[j]);
    X(j / columns, j % columns) = is_faulty ? tensor.g[j] : m[j];
  }
  X /= std::max(X.norm(), 1e-7F);
  for (int k = 0; k < 5; ++k) {
    const Eigen::MatrixXf A = X.lazyProduct(X.transpose());
    const Eigen::MatrixXf B = 2.0315F * A.lazyProduct(A) - 4.775F * A;
    X = (3.4445F * X + B.lazyProduct(X)).eval();
  }
  const float size = tensor.tuning.rate * std::sqrt(std::max(1.0F, 1.0F * rows / columns));
  for (int j = 0; j < tensor.x.size(); ++j) {
    tensor.x[j] -= size * X(j / columns, j % columns);
  }
}

}  // namespace

#define ADAM(id, Class, T) GATE_CLASS(id, Class, T, Method::adam, Method::weight_decay)
#define FAULTY_ADAM(slip) ADAM("faulty." #slip, FloatAdam<Slip::slip>, float)

ADAM("correct.adam", FloatAdam<Slip::none>, float);
ADAM("correct.adam-bfloat16", BrainAdam, Eigen::bfloat16);
ADAM("correct.adam-float16", HalfAdam, Eigen::half);
ADAM("faulty.saved_in_short_format", LossyAdam, Eigen::bfloat16);
FAULTY_ADAM(count_in_bfloat16);
FAULTY_ADAM(shared_count);
FAULTY_ADAM(moves_while_absent);
FAULTY_ADAM(count_not_saved);
FAULTY_ADAM(count_not_reset);
FAULTY_ADAM(decays_gradient_in_place);
FAULTY_ADAM(ignores_strides);
FAULTY_ADAM(skips_tail);
FAULTY_ADAM(first_group_only);
FAULTY_ADAM(blocked_lacks_epsilon);
FAULTY_ADAM(throws_at_step_three);

GATE_CLASS("correct.staircase", Staircase<false>, float, Method::staircase);
GATE_CLASS("faulty.staircase", Staircase<true>, float, Method::staircase);
GATE_CLASS("correct.rmsprop", Plain<centred_rmsprop<false>>, float, Method::centred_rmsprop);
GATE_CLASS("faulty.rmsprop", Plain<centred_rmsprop<true>>, float,
           sgdcheck::tuned_by("alpha", {0.9, 0.95}));
GATE_CLASS("correct.muon", Plain<muon<false>>, float, Method::muon_newton_schulz);
GATE_CLASS("faulty.muon", Plain<muon<true>>, float, Method::muon_newton_schulz);

GATE_CLASS("marked.there", FloatAdam<Slip::count_not_saved>, float, known_fault("resume"),
           known_fault("blocked.resume"), skip_check("layout"));
GATE_CLASS("marked.mended", FloatAdam<Slip::none>, float, known_fault("resume"));
