// Carries tasks and transcripts between two processes of one program.
#pragma once

#include <string>

#include "sgdcheck/gate/task.hpp"

namespace sgdcheck {

struct Reply {
  Transcript transcript;
  bool threw = false;
  std::string error;
};

class Channel {
 public:
  // Takes over the socket.
  explicit Channel(int socket) : socket_(socket) {}
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  ~Channel();

  // For a Task or a Reply. Each is false once the other process has gone.
  template <class Message>
  bool send(const Message& message);
  template <class Message>
  bool receive(Message& message);

 private:
  int socket_;
  std::string bytes_;  // kept for its capacity
};

}  // namespace sgdcheck
