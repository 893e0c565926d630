#include "sgdcheck/sgdcheck.hpp"

// Any compressor with |C(x) - x|^2 <= (1 - delta) |x|^2. Each call may err in a new direction.
template <LemmaScalar Real>
class Compressor {
 public:
  explicit Compressor(Name name)
      : delta(noted<Real>("delta",
                          choose_number<Real>(member(name, "delta"), Domain::proper_share()))),
        name_(name),
        is_contractive_(keeps_hypothesis(name, "contractive")) {}

  sgd::Vector<Real> operator()(const sgd::Vector<Real>& x) {
    const Name call = indexed(name_, calls_++);
    sgd::Vector<Real> error = choose_vector<Real>(member(call, "error"), x.size());
    if (is_contractive_) {
      error = sqrt(1 - delta) * norm(x) * sgd::clip(error, 1);
      check_hypothesis<Real>(name_, "contractive",
                             [&] { return Inequality<Real>{sq(error), (1 - delta) * sq(x)}; });
    }
    note_fact<Real>([&] { return name_.text() + "(" + show(x) + ") = " + show(x + error); });
    return x + error;
  }

  Real delta;

 private:
  Name name_;
  bool is_contractive_;
  int calls_ = 0;
};

LEMMA("my.keeps-direction") {
  Compressor<Real> C("C");
  Vector x = given.point("x");

  CLAIM(dot(C(x), x) >= sharp((1 - sqrt(1 - C.delta)) * sq(x)));
}

// True of top-k, but not of the class.
FALSE_CLAIM("my.never-longer") {
  Compressor<Real> C("C");
  Vector x = given.point("x");

  CLAIM(sq(C(x)) <= sq(x));
}
