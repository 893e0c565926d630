// What the tests of the two libraries share, to be precompiled once.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "sgd/sgd.hpp"
#include "sgdcheck/check/check.hpp"
#include "sgdcheck/sgdcheck.hpp"
