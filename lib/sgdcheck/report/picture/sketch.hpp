// What a lemma's body leaves behind to be drawn.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "sgd/objective.hpp"
#include "sgdcheck/given/plot.hpp"
#include "sgdcheck/trial/spectator.hpp"

namespace sgdcheck {

struct Fan {
  std::string name;  // in TeX
  BoundOn bounded = BoundOn::mean;
  int paths_drawn = 0;
  std::vector<int> times{};
  // These run beside the times.
  std::vector<std::vector<double>> paths{};  // only the first few
  std::vector<double> summary{};
  std::array<std::vector<double>, 2> deciles{};  // the first and the last
  std::vector<double> bound{};                   // empty if there is none
};

struct Sketch {
  using Point = Spectator::Point;

  struct Trail {
    std::string name;
    std::vector<Point> points{};
    std::vector<int> times{};
  };

  std::vector<std::pair<std::string, sgd::ObjectivePtr<double>>> functions;
  std::vector<std::pair<std::string, Point>> points;
  std::vector<Trail> paths;  // of the first process, or lists that the lemma noted
  bool paths_are_points = true;
  bool paths_are_sampled = false;
  std::vector<Point> visits;
  bool is_closed = false;  // the body has ended, and later visits are the checkers'

  std::vector<Fan> fans;
  std::vector<std::vector<std::string>> facts_of_fans;
};

class Sketcher final : public Spectator {
 public:
  // With no paths for them, plots are passed over.
  explicit Sketcher(int paths_per_fan = 0) : paths_per_fan_(paths_per_fan) {}

  // Of the last evaluation.
  [[nodiscard]] const Sketch& sketch() const { return sketch_; }

  void see_start() override { sketch_ = {}; }
  void see_end_of_body() override { sketch_.is_closed = true; }
  void see_function(std::string_view name, const sgd::ObjectivePtr<double>& f,
                    const sgd::ObjectivePtr<double>& replaced) override;
  void see_point(std::string_view name, const Point& point) override;
  void see_query(const Point& point) override;
  void see_paths(const Paths& paths) override;
  void see_plot(const Plot* plot) override;

 private:
  int paths_per_fan_;
  Sketch sketch_;
};

}  // namespace sgdcheck
