package main

import (
	"net"
	"strings"
	"testing"
)

func TestABusyPortIsAnErrorAndNoOtherIsTaken(t *testing.T) {
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	var stdout, stderr strings.Builder
	status := run([]string{"serve", "--addr", busy.Addr().String(), "--lang", "en"}, func(string) string { return "" }, strings.NewReader(""), &stdout, &stderr)
	if status != exitWrong || stdout.Len() > 0 || !strings.Contains(stderr.String(), "Cannot listen on "+busy.Addr().String()) {
		t.Errorf("status %d, output %q, message %q", status, stdout.String(), stderr.String())
	}
}
