// The methods that have a name in Method.
#include <algorithm>

#include "sgdcheck/method/built_in/adadelta.hpp"
#include "sgdcheck/method/built_in/adagrad.hpp"
#include "sgdcheck/method/built_in/adam.hpp"
#include "sgdcheck/method/built_in/adamax.hpp"
#include "sgdcheck/method/built_in/amsgrad.hpp"
#include "sgdcheck/method/built_in/averaging.hpp"
#include "sgdcheck/method/built_in/clipping.hpp"
#include "sgdcheck/method/built_in/cosine.hpp"
#include "sgdcheck/method/built_in/gradient_sources.hpp"
#include "sgdcheck/method/built_in/inverse_time.hpp"
#include "sgdcheck/method/built_in/l1_proximal.hpp"
#include "sgdcheck/method/built_in/lamb.hpp"
#include "sgdcheck/method/built_in/linear.hpp"
#include "sgdcheck/method/built_in/lion.hpp"
#include "sgdcheck/method/built_in/momentum.hpp"
#include "sgdcheck/method/built_in/multi_step.hpp"
#include "sgdcheck/method/built_in/muon.hpp"
#include "sgdcheck/method/built_in/nadam.hpp"
#include "sgdcheck/method/built_in/one_cycle.hpp"
#include "sgdcheck/method/built_in/polynomial.hpp"
#include "sgdcheck/method/built_in/power_decay.hpp"
#include "sgdcheck/method/built_in/radam.hpp"
#include "sgdcheck/method/built_in/restarts.hpp"
#include "sgdcheck/method/built_in/rmsprop.hpp"
#include "sgdcheck/method/built_in/rprop.hpp"
#include "sgdcheck/method/built_in/staircase.hpp"
#include "sgdcheck/method/built_in/unnamed.hpp"
#include "sgdcheck/method/built_in/warmup.hpp"
#include "sgdcheck/method/built_in/weight_decay.hpp"

namespace sgdcheck {

// A GATE reads these before main.
constinit const Method Method::gradient_descent = method_from<vocabulary::GradientDescent>;
constinit const Method Method::accumulation = method_from<vocabulary::Accumulation>;
constinit const Method Method::sgd = method_from<vocabulary::Sgd>;
constinit const Method Method::reshuffling = method_from<vocabulary::Reshuffling>;
constinit const Method Method::minibatch = method_from<vocabulary::Minibatch>;
constinit const Method Method::cosine = method_from<vocabulary::Cosine>;
constinit const Method Method::staircase = method_from<vocabulary::Staircase>;
constinit const Method Method::power_decay = method_from<vocabulary::PowerDecay>;
constinit const Method Method::cosine_then_flat = method_from<vocabulary::CosineThenFlat>;
constinit const Method Method::inverse_time = method_from<vocabulary::InverseTime>;
constinit const Method Method::linear = method_from<vocabulary::Linear>;
constinit const Method Method::polynomial = method_from<vocabulary::Polynomial>;
constinit const Method Method::multi_step = method_from<vocabulary::MultiStep>;
constinit const Method Method::restarts = method_from<vocabulary::Restarts>;
constinit const Method Method::one_cycle = method_from<vocabulary::OneCycle>;
constinit const Method Method::warmup = method_from<vocabulary::Warmup>;
constinit const Method Method::clipping = method_from<vocabulary::Clipping>;
constinit const Method Method::padded_clipping = method_from<vocabulary::PaddedClipping>;
constinit const Method Method::weight_decay = method_from<vocabulary::WeightDecay>;
constinit const Method Method::decoupled_weight_decay =
    method_from<vocabulary::DecoupledWeightDecay>;
constinit const Method Method::rmsprop = method_from<vocabulary::Rmsprop>;
constinit const Method Method::rmsprop_epsilon_in_root =
    method_from<vocabulary::RmspropEpsilonInRoot>;
constinit const Method Method::centred_rmsprop = method_from<vocabulary::CentredRmsprop>;
constinit const Method Method::centred_rmsprop_epsilon_in_root =
    method_from<vocabulary::CentredRmspropEpsilonInRoot>;
constinit const Method Method::adagrad = method_from<vocabulary::Adagrad>;
constinit const Method Method::adagrad_epsilon_in_root =
    method_from<vocabulary::AdagradEpsilonInRoot>;
constinit const Method Method::adadelta = method_from<vocabulary::Adadelta>;
constinit const Method Method::momentum = method_from<vocabulary::Momentum>;
constinit const Method Method::nesterov = method_from<vocabulary::Nesterov>;
constinit const Method Method::adam = method_from<vocabulary::Adam>;
constinit const Method Method::adam_uncorrected_epsilon =
    method_from<vocabulary::AdamUncorrectedEpsilon>;
constinit const Method Method::amsgrad = method_from<vocabulary::Amsgrad>;
constinit const Method Method::amsgrad_corrected_max = method_from<vocabulary::AmsgradCorrectedMax>;
constinit const Method Method::amsgrad_uncorrected = method_from<vocabulary::AmsgradUncorrected>;
constinit const Method Method::adamax = method_from<vocabulary::Adamax>;
constinit const Method Method::nadam = method_from<vocabulary::Nadam>;
constinit const Method Method::nadam_momentum_decay = method_from<vocabulary::NadamMomentumDecay>;
constinit const Method Method::radam = method_from<vocabulary::Radam>;
constinit const Method Method::radam_uncorrected_epsilon =
    method_from<vocabulary::RadamUncorrectedEpsilon>;
constinit const Method Method::rprop = method_from<vocabulary::Rprop>;
constinit const Method Method::lion = method_from<vocabulary::Lion>;
constinit const Method Method::lamb = method_from<vocabulary::Lamb>;
constinit const Method Method::muon = method_from<vocabulary::Muon>;
constinit const Method Method::muon_newton_schulz = method_from<vocabulary::MuonNewtonSchulz>;
constinit const Method Method::muon_newton_schulz_nesterov =
    method_from<vocabulary::MuonNewtonSchulzNesterov>;
constinit const Method Method::unnamed = method_from<vocabulary::Unnamed>;
constinit const Method Method::l1_proximal = method_from<vocabulary::L1Proximal>;
constinit const Method Method::averaging = method_from<vocabulary::Averaging>;
constinit const Method Method::periodic_averaging = method_from<vocabulary::PeriodicAveraging>;
constinit const Method Method::exponential_averaging =
    method_from<vocabulary::ExponentialAveraging>;

Method Method::named(std::string_view name) {
  for (const Method method : {gradient_descent,
                              accumulation,
                              sgd,
                              reshuffling,
                              minibatch,
                              cosine,
                              staircase,
                              power_decay,
                              cosine_then_flat,
                              inverse_time,
                              linear,
                              polynomial,
                              multi_step,
                              restarts,
                              one_cycle,
                              warmup,
                              clipping,
                              padded_clipping,
                              weight_decay,
                              decoupled_weight_decay,
                              rmsprop,
                              rmsprop_epsilon_in_root,
                              centred_rmsprop,
                              centred_rmsprop_epsilon_in_root,
                              adagrad,
                              adagrad_epsilon_in_root,
                              adadelta,
                              momentum,
                              nesterov,
                              adam,
                              adam_uncorrected_epsilon,
                              amsgrad,
                              amsgrad_corrected_max,
                              amsgrad_uncorrected,
                              adamax,
                              nadam,
                              nadam_momentum_decay,
                              radam,
                              radam_uncorrected_epsilon,
                              rprop,
                              lion,
                              lamb,
                              muon,
                              muon_newton_schulz,
                              muon_newton_schulz_nesterov,
                              unnamed,
                              l1_proximal,
                              averaging,
                              periodic_averaging,
                              exponential_averaging}) {
    if (method->name == name) {
      return method;
    }
  }
  throw std::invalid_argument("there is no method \"" + std::string(name) + '"');
}

}  // namespace sgdcheck
