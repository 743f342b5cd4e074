package site

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"testing"
)

// That the two modules run is shown in a browser, by app/journeys.

const testSlot = 4096

func calls(f int) encoded { return encoded{opCall}.number(f) }

func address(f int) int { return (testSlot + f) << 16 }

func body(code ...encoded) []byte { return encoded{0}.bytes(slices.Concat(code...)...).bytes(opEnd) }

func TestWhichFunctionsAreEarly(t *testing.T) {
	const funcValue, itab, itsType, notItab = 24, 72, 136, 192
	functions := []struct {
		name  string
		code  encoded
		early bool
	}{
		0:  {"aube/app/shell.Run", slices.Concat(calls(1), calls(3), encoded{}.constant(address(4))), true},
		1:  {"aube/app/newgame.Title", calls(2), true},
		2:  {"slices.Sort[go.shape.struct { aube/app/newgame.x int }]", nil, true},
		3:  {"aube/app/pdf/press.New", calls(5), false},
		4:  {"aube/app/newgame.Title.func1", nil, true},
		5:  {"image/gif.Decode", nil, false},
		6:  {"aube/app/newgame.(*Screen).View", calls(0), false},
		7:  {"slices.Sort[go.shape.[]aube/app/newgame.Roll]", nil, false},
		8:  {"type:.eq.aube/app/newgame.Roll", nil, false},
		9:  {"slices.Sort[go.shape.int]", encoded{}.constant(address(6)), true},
		10: {"aube/app/pdf/press.init.0", slices.Concat(calls(11), encoded{}.constant(funcValue), encoded{}.constant(itab), encoded{}.constant(notItab)), true},
		11: {"aube/app/pdf/press.register", nil, true},
		12: {"aube/app/pdf/press.init.0.func1", nil, true},
		13: {"aube/app/pdf/press.font.Name", nil, true},
		14: {"aube/app/pdf/press.(*Page).init", nil, false},
		15: {"memcmp", nil, true},
		16: {"image/gif.init.0", slices.Concat(calls(17), encoded{}.constant(address(5))), true},
		17: {"image/gif.register", nil, true},
	}
	p, names := &program{firstSlot: testSlot, memory: make([]byte, 256)}, []string{}
	for at, value := range map[int]int{
		funcValue: address(12), notItab + itabMethods: address(6),
		itab + itabType: itsType, itab + itabHash: 77, itsType + typeHash: 77, itab + itabMethods: address(13),
	} {
		binary.LittleEndian.PutUint64(p.memory[at:], uint64(value))
	}
	for _, f := range functions {
		p.functions, names = append(p.functions, function{body: body(f.code)}), append(names, f.name)
	}
	all := packages{
		"aube/app/shell": {"slices", "aube/app/newgame", "aube/app/pdf/press"}, "aube/app/pdf/press": {"image/gif"},
		"aube/app/newgame": {}, "slices": {}, "image/gif": {},
	}
	for i, early := range all.early(p, names) {
		if early != functions[i].early {
			t.Errorf("%s: early is %v", names[i], early)
		}
	}
}

func TestOnlyCallsAreRelinked(t *testing.T) {
	// Each operand here holds the bytes of a call.
	others := encoded{opF32Const, opCall, 1, opCall, 1, opBrTable, 1, opCall, opCall, opFirstLoad, opCall, opCall, opI64Const, opCall}
	got := relink(body(others, calls(1)), func(old int) int { return old + 200 })
	if want := body(others, calls(201)); !bytes.Equal(got, want) {
		t.Errorf("got %x, want %x", got, want)
	}
}

func TestAWasmThatGoWouldNotWriteIsRefused(t *testing.T) {
	withCode := func(code ...byte) encoded {
		return encoded(wasmHeader).section(functionSection, []byte{1, 0}).section(codeSection, encoded{1}.sized(body(code)))
	}
	if _, err := parse(withCode(opSelect)); err != nil {
		t.Fatal(err)
	}
	const tailCall = 0x12
	for name, wasm := range map[string]encoded{
		"nothing":              nil,
		"a cut segment":        encoded(wasmHeader).section(dataSection, encoded{1}.offset(0)),
		"a cut section":        withCode(opSelect)[:len(wasmHeader)+3],
		"an unknown section":   encoded(wasmHeader).section(dataSection+1, []byte{0}),
		"an unknown operation": withCode(tailCall, 0),
	} {
		if _, err := parse(wasm); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}

func TestSegmentsAreJoinedWithZerosBetween(t *testing.T) {
	p, err := parse(encoded(wasmHeader).section(dataSection, encoded{2}.offset(5).sized([]byte("yz")).offset(1).sized([]byte("x"))))
	if err != nil {
		t.Fatal(err)
	}
	if got, want := string(segments(p.memory)), "\x01"+"\x00\x41\x01\x0b\x06"+"x\x00\x00\x00yz"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestTheSecondModulePutsBackWhatTheFirstLeavesOut(t *testing.T) {
	const names, tables, funcs = 128, 192, 256
	memory := append([]byte(tableMagic), make([]byte, 1024)...)
	put := func(at, value int) { binary.LittleEndian.PutUint32(memory[at:], uint32(value)) }
	put(headerNames, names)
	put(headerTables, tables)
	put(headerFuncs, funcs)
	copy(memory[names:], "a\x00b\x00c\x00d\x00")
	copy(memory[tables:], "\x00pp\x00qq\x00rr\x00")
	// Only b is early, but it shares its table with a, and d could start a goroutine.
	for i, f := range []struct{ args, table int }{{8, 1}, {8, 1}, {8, 4}, {0, 7}} {
		entry := 64 + 64*i
		put(funcs+8*i+4, entry)
		put(funcs+entry+funcName, 2*i)
		put(funcs+entry+funcArgs, f.args)
		put(funcs+entry+funcSP, f.table)
	}
	whole := slices.Clone(memory)
	data := reader{rest: funcTable{memory: memory}.takeLate([]bool{false, true, false, false})}
	if got := strings.ReplaceAll(string(memory[names:funcs]), "\x00", ""); got != "bdpprr" || memory[funcs+64+funcArgs] != 0 || memory[funcs+128+funcArgs] != 8 {
		t.Errorf("the first module has %q and %x", got, memory[funcs:][:256])
	}
	data.each(func(int) { copy(memory[data.offset():], data.sized()) })
	if !bytes.Equal(memory, whole) {
		t.Errorf("both have %x, want %x", memory, whole)
	}
}
