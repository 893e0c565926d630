// The headings of the reports, in the order in which they are checked.
#include "sgdcheck/sgdcheck.hpp"

namespace {

const std::array registered{
    register_topic({"Almost-sure convergence on convex costs",
                    "SGD with bounded gradients, and steps whose sum diverges while their squares "
                    "are summable, converges to a minimiser (Mourad, 2017).",
                    {"convex", "prob"},
                    Topic::Kind::proof}),
    register_topic({"The rate on nonconvex costs",
                    "On a smooth cost, SGD drives the expected squared gradient to zero, at a rate "
                    "of about 1/sqrt(T) (Lin, 2023).",
                    {"nonconvex"},
                    Topic::Kind::proof}),
    register_topic(
        {"Convexity and smoothness", "The inequalities that most proofs begin with.", {"toolbox"}}),
    register_topic(
        {"Gradient descent and SGD",
         "Rates under convexity, strong convexity and the Polyak-Lojasiewicz inequality.",
         {"gd", "sgd", "pl"}}),
    register_topic({"Nonsmooth methods",
                    "Proximal steps and the projected subgradient method.",
                    {"prox", "subgrad"}}),
    register_topic({"Momentum and Polyak steps",
                    "The heavy ball, acceleration, and steps sized by the loss.",
                    {"momentum", "sps"}}),
    register_topic({"Variance reduction",
                    "SVRG, SAGA and random reshuffling.",
                    {"svrg", "saga", "reshuffle"}}),
    register_topic({"Adaptive steps",
                    "AdaGrad, Adam, clipping, and the recursions behind their proofs.",
                    {"adagrad", "adam", "clip", "rs"}}),
    register_topic(
        {"Exact worst cases", "Bounds for a few steps that some function attains.", {"worst"}}),
    register_topic({"Published false claims",
                    "Statements from the literature that are wrong, and their repairs.",
                    {"false", "repair"}}),
    register_topic({"The library itself",
                    "Closed forms of what its loop, methods and samplers compute.",
                    {"library"}}),
};

}  // namespace
