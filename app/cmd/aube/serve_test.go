package main

import (
	"net"
	"testing"
)

func TestABusyPortIsAnErrorAndNoOtherIsTaken(t *testing.T) {
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	invoke("", "serve", "--addr", busy.Addr().String()).expect(t, exitWrong, "Cannot listen on "+busy.Addr().String())
}
