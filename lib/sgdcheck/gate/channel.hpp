// Carries tasks and transcripts between two processes of one program.
#pragma once

#include <string>

#include "sgdcheck/gate/task.hpp"
#include "sgdcheck/support/child.hpp"

namespace sgdcheck {

struct Reply {
  Transcript transcript;
  bool threw = false;
  std::string error;
};

class Channel {
 public:
  explicit Channel(Descriptor socket) : socket_(std::move(socket)) {}

  // For a Task or a Reply. Each is false once the other process has gone.
  template <class Message>
  bool send(const Message& message);
  template <class Message>
  bool receive(Message& message);

 private:
  Descriptor socket_;
  std::string bytes_;  // kept for its capacity
};

}  // namespace sgdcheck
