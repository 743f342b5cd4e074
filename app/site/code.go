package site

// The instructions that are named here, in the order of their codes.
const (
	opBlock        = 0x02
	opIf           = 0x04
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opCall         = 0x10
	opCallIndirect = 0x11
	opSelect       = 0x1b
	opLocalGet     = 0x20
	opGlobalSet    = 0x24
	opFirstLoad    = 0x28
	opLastStore    = 0x3e
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opLastNumeric  = 0xc4
	opExtended     = 0xfc

	// These follow opExtended.
	opLastTruncation = 7
	opMemoryCopy     = 10
	opMemoryFill     = 11
)

// instruction is one of a function's body, where it takes the bytes from start to end.
type instruction struct {
	op                  byte
	operand, start, end int
}

// scan visits the calls and the integer constants of a function's body.
// It reports false if the body holds an instruction that Go is not known to write.
func scan(body []byte, visit func(instruction)) bool {
	r := reader{rest: body}
	r.each(func(int) { r.number(); r.byte() }) // the locals
	for len(r.rest) > 0 {
		start, op := len(body)-len(r.rest), r.rest[0]
		r.rest = r.rest[1:]
		switch {
		case op == opCall, op == opI32Const, op == opI64Const:
			operand := r.number()
			visit(instruction{op, operand, start, len(body) - len(r.rest)})
		case op == opCallIndirect, op >= opFirstLoad && op <= opLastStore:
			r.number()
			r.number()
		case op >= opBlock && op <= opIf, op == opBr, op == opBrIf, op >= opLocalGet && op <= opGlobalSet, op > opLastStore && op < opI32Const:
			r.number()
		case op == opBrTable:
			r.each(func(int) { r.number() })
			r.number()
		case op == opF32Const:
			r.take(4)
		case op == opF64Const:
			r.take(8)
		case op == opExtended:
			switch op := r.number(); op {
			case opMemoryCopy:
				r.expect(0, 0)
			case opMemoryFill:
				r.expect(0)
			default:
				r.require(op <= opLastTruncation)
			}
		default:
			r.require(plain(op))
		}
	}
	return !r.fault
}

// plain reports whether an instruction is known to have no operand.
func plain(op byte) bool {
	const unreachable, nop, opElse, opReturn, drop = 0x00, 0x01, 0x05, 0x0f, 0x1a
	switch op {
	case unreachable, nop, opElse, opEnd, opReturn, drop, opSelect:
		return true
	}
	return op > opF64Const && op <= opLastNumeric
}

// relink gives a body whose calls go to the functions' new indices.
func relink(body []byte, index func(old int) int) encoded {
	out, done := make(encoded, 0, len(body)), 0
	scan(body, func(in instruction) {
		if in.op == opCall {
			out, done = out.bytes(body[done:in.start]...).bytes(opCall).number(index(in.operand)), in.end
		}
	})
	return out.bytes(body[done:]...)
}
