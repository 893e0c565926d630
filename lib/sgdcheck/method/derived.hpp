// Methods that are made while the program runs.
#pragma once

#include <memory>

#include "sgdcheck/method/define.hpp"

namespace sgdcheck {

// The method lasts as long as the program. The names of the parameters must too.
Method kept_method(std::string name, Stage stage, std::vector<Parameter> parameters,
                   MethodTraits traits, std::shared_ptr<const MethodRules> rules);

}  // namespace sgdcheck
